/* The tutorial: a staged duel, another for practice, one against a foe that plans, and an
 * encounter. A lesson in leading a set battle is offered afterwards. */
#include "content/paths.h"
#include "ui/campaign/campaign_menu.h"
#include "ui/duel/duel_screen.h"
#include "ui/duel/lessons.h"
#include "ui/menus/pickers.h"
#include "ui/skirmish/board/board_play.h"
#include "ui/skirmish/skirmish_screen.h"
#include "ui/skirmish/words/tells.h"
#include "ui/widgets/menu.h"

/* The tutor never stuns, so the player has a choice in every round. */
static bool play_lessons(struct ui *ui, struct duel_screen *screen, bool staged, const char *next)
{
    struct duel_game *game = &screen->session->duel;
    TEXT_FORMAT(screen->view.standing, "%s, ", staged ? "tutorial" : "practice");
    while (game->verdict == VERDICT_OPEN) {
        const struct lesson lesson = staged ? lesson_stage(game) : lesson_advise(game);
        duel_view_refresh(&screen->view);
        screen->view.lesson = lesson.text;
        screen->view.cursor = staged ? lesson.advised.action[0] : screen->view.cursor;
        screen->required = staged ? lesson.advised.action[0] : ACTION_NONE;
        if (!duel_screen_play_round(ui, screen))
            return false;
    }
    return duel_screen_result(ui, screen, next, &(struct hint){"Enter", "go on", INPUT_ENTER});
}

static bool teach_duel(struct ui *ui, const struct player_spec *opponent)
{
    struct session *session = flow_begin_lesson(
        &(struct matchup){.spec = {&HUMAN, opponent}, .rules = settings_default().rules});
    struct duel_screen *screen = duel_screen_new(session);
    bool stayed = play_lessons(
        ui, screen, true, "Next: a rematch in which you choose, with a table of counters to help.");
    if (stayed) {
        duel_screen_rematch(screen);
        stayed = play_lessons(
            ui, screen, false,
            keyed("The table is in the help ({?}) of every duel. Next: plans, combos and feints."));
    }
    duel_screen_free(screen);
    flow_end(session);
    return stayed;
}

static bool teach_plans(struct ui *ui, const struct player_spec *human,
                        const struct player_spec *partner)
{
    struct session *session = flow_begin_lesson(
        &(struct matchup){.spec = {human, partner}, .rules = settings_default().rules});
    struct duel_screen *screen = duel_screen_new(session);
    const bool stayed =
        play_lessons(ui, screen, true, "Foes like this wait under Duel. Next: leading a company.");
    duel_screen_free(screen);
    flow_end(session);
    return stayed;
}

/* The target that the player would be offered first for an action, or NOBODY. */
static int first_target(const struct display *display, enum verb verb)
{
    const struct view *view = display->viewpoint.view;
    struct aims aims = {0};
    if (view->actor != NOBODY)
        forecast_aims(&display->forecast, verb, &(struct path){0}, true, &aims);
    return aims.count > 0 ? view_occupant(view, aims.command[0].aim) : NOBODY;
}

static const char *usual_drill_lesson(const struct display *display)
{
    const struct view *view = display->viewpoint.view;
    const struct squad *squad = &display->viewpoint.army[0]->squads[1];
    if (view->verdict != VERDICT_OPEN)
        return "That is all there is to it. Press {q} to go on.";
    if (view->round <= 1)
        return "In a skirmish you are the captain, @. On your turn you move, and then take one of "
               "the same six actions. Move the cursor right, with the {arrows}, to the last cell "
               "that is marked, and press {Space}: you go there, and your turn ends.";
    if (squad->order.kind != ORDER_CAPTURE && view->holder[0] != 0)
        return "The others follow orders, and keep to them. Send the Spears to take the flag: "
               "press {o} for an order, {2} for that squad, {c} for capture, and {Enter}.";
    if (squad->formation.shape == squad->setup->shape)
        return "They are in column. In a line each shelters the next, and all arrive together: "
               "press {f}, {2}, then {1} to see where they would stand, and {Enter}.";
    const int stunnable = first_target(display, VERB_STUN);
    if (stunnable != NOBODY && tell_shown(view, stunnable) != NOBODY)
        return "Squads have habits too. The arrow is a TELL: that sentry is about to repeat its "
               "squad's drill, on the one marked !. Foil it: press {5} to stun, and {Enter}. "
               "{d} shows the drills that you have seen.";
    if (first_target(display, VERB_ATTACK) != NOBODY)
        return "An enemy is in reach: press {1} to attack, and {Enter}. As each round begins, look "
               "for "
               "an arrow. Hold the flag to win.";
    if (tells_count(view) > 0)
        return "The arrow is a TELL: that sentry is about to repeat its squad's drill, on the one "
               "marked !. You are too far off to foil it. Move the cursor towards it, and press "
               "{Space}.";
    return "They carry on by themselves. Go with them: move the cursor towards the flag, and press "
           "{Space}. {t} shows where you can be struck. Hold the flag to win.";
}

static const char *drill_lesson(const struct display *display)
{
    return keyed(usual_drill_lesson(display));
}

static bool teach_skirmish(struct ui *ui, const struct scenario *drill,
                           const struct player_spec *human, const struct player_spec *opponent)
{
    const struct matchup matchup = {
        {human, opponent}, drill, settings_default().rules, 0, .game = 0};
    enum battle_end end;
    while ((end = skirmish_screen_play(ui, &matchup, drill_lesson)) == BATTLE_AGAIN)
        continue;
    return end == BATTLE_DONE;
}

static bool is_ward_aimed_at(const struct view *view)
{
    for (const struct unit *unit = view->units; unit < view->units + view->setup->unit_count;
         unit++)
        if (unit->class->vital && view_aimed_damage(view, unit->at) > 0)
            return true;
    return false;
}

static bool is_first_turn(const struct view *view)
{
    for (int id = 0; id < view->force[0].count; id++)
        if (id != view->actor && view->units[id].has_acted &&
            !class_is_object(view->units[id].class))
            return false;
    return view->round == 1;
}

static const char *encounter_lesson(const struct board *board)
{
    const struct view *view = board->viewpoint.view;
    const struct unit *actor = &view->units[view->actor];
    const bool can_block = unit_readiness(view, actor, VERB_BLOCK) == OBSTACLE_NONE;
    const bool is_aimed_at = view_aimed_damage(view, actor->at) > 0;
    if (is_first_turn(view))
        return "You move every unit. Red cells are aimed at, and are struck after your turn. The "
               "{arrows} move; {1} plans an attack; {Enter} does it.";
    if (actor->pinned)
        return "A NET: this one cannot move. Nets are part of a PLAY, shown on the right. Fell, "
               "stun or push a member, and the play breaks.";
    if (is_ward_aimed_at(view) && can_block)
        return "The wagon cannot dodge, but a guard beside it takes the blow: move next to it, and "
               "press {3}. The line below shows the result.";
    if (is_ward_aimed_at(view) && actor->class->push)
        return "The wagon cannot dodge. PUSH an attacker and its aim moves too: press {1}, then "
               "{Tab} until the wagon is safe. Or press {5} to stun.";
    if (is_aimed_at)
        return "This one stands on an aimed cell. Step off it with the {arrows}, and then press "
               "{1} to attack from there.";
    return actor->class->push ? "A push into water or another unit hurts. Press {1}, and {Tab} to "
                                "see each push that you could make."
                              : "Press {1} and {Tab} to choose a target, or {6} to halve an "
                                "enemy's blows. Nothing happens until {Enter}.";
}

static bool teach_encounter(struct ui *ui, const struct matchup *matchup)
{
    struct session *session = flow_begin_lesson(matchup);
    struct log *log = NEW(struct log, 1);
    board_play(ui, session, log, encounter_lesson);
    const bool finished = flow_has_result(session);
    free(log);
    flow_end(session);
    return finished;
}

static void offer_more(struct ui *ui, const struct scenario *drill, const struct player_spec *human,
                       const struct player_spec *sentries)
{
    enum { CAMPAIGN, DRILL, TITLE };
    static const struct menu_item items[] = {
        [CAMPAIGN] = {"Campaign", "hunt a rival",
                      .about = "You know all that you need. A run is a road of duels and battles, "
                               "and is saved as you go."},
        [DRILL] = {"Lead an army", "one more lesson",
                   .about = "In the set battles under Skirmish you are one captain among many, and "
                            "give orders to squads."},
        [TITLE] = {"Not now", "back to the title",
                   .about = "Duel and Skirmish have single fights."}};
    struct menu menu = {"What next?", .help = "The tutorial is over.", .items = items,
                        .count = COUNT_OF(items)};
    int choice;
    while ((choice = menu_run(ui, &menu)) == DRILL)
        menu.current = teach_skirmish(ui, drill, human, sentries) ? CAMPAIGN : DRILL;
    if (choice == CAMPAIGN)
        ui_campaign(ui);
}

static const struct brain_file *load_shipped(struct arena *arena, const char *file,
                                             struct error *error)
{
    return brain_file_load(arena, paths_shipped(arena, file), error);
}

/* The lessons depend on the exact opponent and map, so the user's own files are ignored. */
void tutorial_run(struct ui *ui)
{
    struct arena arena = {0};
    const struct config none = {0};
    struct player_spec human, warband, adept = HUMAN;
    struct error error;
    const struct scenario *road = scenario_load(&arena, "lesson:shipped", &error);
    const struct scenario *drill = road ? scenario_load(&arena, "drill:shipped", &error) : NULL;
    const struct brain_file *duellist = drill ? load_shipped(&arena, "tutor.yaml", &error) : NULL,
                            *army = duellist ? load_shipped(&arena, "sentries.yaml", &error) : NULL,
                            *planner = army ? load_shipped(&arena, "partner.yaml", &error) : NULL;
    const bool ok = planner &&
                    player_spec_equip(&arena, &adept, USUAL_FIGHTER ":shipped", &error) &&
                    player_spec_parse(&arena, "marshal:shipped", &none, &human, &error) &&
                    player_spec_parse(&arena, "warband:shipped", &none, &warband, &error);
    if (ok) {
        const struct player_spec tutor = player_spec_from_brain(duellist, &none),
                                 partner = player_spec_from_brain(planner, &none),
                                 sentries = player_spec_from_brain(army, &none);
        player_spec_hand_to_human(&human);
        const bool finished =
            teach_duel(ui, &tutor) && teach_plans(ui, &adept, &partner) &&
            teach_encounter(
                ui, &(struct matchup){{&human, &warband}, road, .rules = settings_default().rules});
        if (!flow_end_tutorial(finished, &error))
            ui_warn(ui, "The tutorial", &error);
        if (finished)
            offer_more(ui, drill, &human, &sentries);
    } else {
        ui_warn(ui, "The tutorial", &error);
    }
    arena_free(&arena);
}
