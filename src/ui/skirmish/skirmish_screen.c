#include "ui/skirmish/skirmish_screen.h"

#include "ui/skirmish/board/board_play.h"
#include "ui/skirmish/debrief/debrief.h"
#include "ui/skirmish/prompts/prompts.h"
#include "ui/widgets/page.h"

enum { ROUND_MILLISECONDS = 2200, AUTO_PAUSE_MILLISECONDS = 250 };

static const char HELP[] =
    "You are the captain, @. Squads carry out your orders by themselves, round after round; one "
    "with no orders only stands and defends itself.\n\n"
    "Enemy squads repeat their drills, so they can be read and baited. An arrow on the map is a "
    "tell: that unit will attack the one marked !, if it still can. Stun it, guard its target, or "
    "pull the target out of reach. {d} opens the dossier of the drills that you have seen.\n\n"
    "Your turn\t\n"
    "cursor\tplans a move, as far as it can be gone; an action follows it\n"
    "{1 to 6}\tattack, charge, block, heal, stun, debuff; {7} and {8} throw\n"
    "{Enter}\tattacks the enemy under the cursor, or steps to the cell. {Esc} takes the step back; "
    "{Enter} again keeps it, and looks about.\n"
    "{v}\tboard a vehicle, or step off\n"
    "{Space}\tend the turn, after any planned move or attack. A walk to a far cell goes on with "
    "each "
    "{Space}, "
    "until {Esc} or until something new is seen.\n"
    "{g}\twalk far, or take up a walk that was halted\n"
    "click\tpoints the cursor; a second click is {Enter}\n\n"
    "Your squads\t\n"
    "{o}\tgive an order, or click the squad in the list\n"
    "{0}\tgive one order to all of them; it is also \"all\" after {f} or {c}\n"
    "{f, c}\tchange formation; move a squad's units by hand\n"
    "{A}, then {y}\tlet the AI command, until you press a key\n"
    "Where a place is asked for, a number and then an arrow goes so many cells. Inside an order, "
    "{Esc} goes back a step and {q} gives it up.\n";

static void present_others(struct display *display)
{
    if (display->viewpoint.army[display_side(display)]->intel.under_human)
        display_prompt(display, "", &(struct hint){"any key", "skips", 0}, 1);
    else
        display_prompt(display, "The AI has your side",
                       &(struct hint){"any key", "takes it back", 'A'}, 1);
}

/* Even without animation, pause in each round so that a key can take command back from the AI. */
static void offer_to_take_back(struct ui *ui, struct display *display)
{
    const struct view *view = display->viewpoint.view;
    int key = ui->skipped_by;
    if (!key && view->event_count > 0 && view->events[0].kind == EVENT_ROUND) {
        const int captain = view->force[display_side(display)].captain;
        if (captain != NOBODY && unit_is_present(&view->units[captain]) &&
            display->harm[0] + display->harm[1] == 0)
            display_set_cursor(display, view->units[captain].at);
        display_draw(ui, display);
        key = terminal_key(ui, AUTO_PAUSE_MILLISECONDS);
    }
    if (key && key != INPUT_TIMEOUT && key != INPUT_REDRAW && key != INPUT_CLOSED)
        skirmish_game_direct(display->game, &(struct directive){.kind = DIRECT_DELEGATE,
                                                                .side = display_side(display)});
}

/* A step of the recording is not drawn, but it fills the log. */
static void show_step(struct ui *ui, struct display *display, enum flow_step step)
{
    display->skipping = step == FLOW_REPLAYED;
    if (step == FLOW_REPLAYED && skirmish_game_took_by_hand(display->game))
        display_reset_losses(display);
    present_others(display);
    ui->skipped_by = 0;
    if (step == FLOW_REPLAYED || step == FLOW_EVENTS)
        display_show_step(ui, display);
    if (step != FLOW_REPLAYED && display->viewpoint.view->verdict == VERDICT_OPEN &&
        !display->viewpoint.army[display_side(display)]->intel.under_human)
        offer_to_take_back(ui, display);
    display->skipping = false;
}

static struct display *open_display(const struct session *session, teacher_fn *teacher)
{
    struct display *display = NEW(struct display, 1);
    display_init(display, session->skirmish);
    display->help = keyed(HELP);
    display->teacher = teacher;
    display->round_milliseconds = ROUND_MILLISECONDS;
    log_add(&display->log, 1, STYLE_STRONG, words_for_objective(session->matchup.scenario).text);
    if (!session->matchup.scenario->setup.is_encounter)
        log_add(
            &display->log, 1, STYLE_PLAIN,
            keyed("The {arrows} move your captain. Your squads are waiting: {o} gives orders."));
    if (player_spec_has_drills(session->matchup.spec[1]))
        log_add(
            &display->log, 1, STYLE_PLAIN,
            keyed("Their squads have habits that you can read and bait: {d} opens the dossier."));
    return display;
}

static void close_display(struct display *display)
{
    display_free(display);
    free(display);
}

/* Returns true if the battle reaches a result. */
static bool fight(struct ui *ui, struct session *session, struct display *display)
{
    if (session->player[1].bot)
        session->player[1].bot->stop = ui->stop;
    if (session->matchup.scenario->setup.is_encounter) {
        board_play(ui, session, &display->log, NULL);
        return flow_has_result(session);
    }
    struct marches marches = marches_new(display->viewpoint);
    struct error error;
    for (enum flow_step step; !*ui->stop && (step = flow_step(session, &error)) != FLOW_OVER;) {
        ui_warn_if_unsaved(ui, step, &error);
        if (ui->closed || (step == FLOW_NEEDS_COMMAND && !prompt_turn(ui, display, &marches)))
            break;
        show_step(ui, display, step);
    }
    marches_free(&marches);
    return flow_has_result(session);
}

/* Warns the player and returns NULL on failure. */
static struct session *open_retake(struct ui *ui, struct session *recorded, int round)
{
    struct error error;
    struct session *second = flow_retake(recorded, round, ui->stop, &error);
    if (!second)
        ui_warn(ui, "The battle cannot be taken up again", &error);
    return second;
}

/* Plays the battle and its debrief. Sets `retake` to a second try if the player asks for one. */
static enum battle_end try_once(struct ui *ui, struct session *session, teacher_fn *teacher,
                                struct session **retake)
{
    static const struct hint hints[] = {{"r", "again", 'r'}, {"q", "leave", 'q'}};
    struct display *display = open_display(session, teacher);
    enum battle_end end = BATTLE_LEFT;
    *retake = NULL;
    if (fight(ui, session, display)) {
        struct debrief debrief = debrief_new(ui, display, session_aid(session), session->read_back);
        int key;
        do {
            key = debrief_key(ui, &debrief, hints, COUNT_OF(hints));
            if (key == DEBRIEF_RETAKE_KEY)
                *retake = open_retake(ui, session->read_back, debrief.round);
        } while (!*retake && key != 'r' && !input_is_back(key));
        end = key == 'r' ? BATTLE_AGAIN : BATTLE_DONE;
    }
    close_display(display);
    return end;
}

static enum battle_end run(struct ui *ui, struct session *session, teacher_fn *teacher)
{
    struct session *next;
    enum battle_end end = try_once(ui, session, teacher, &next);
    for (struct session *retake; (retake = next); flow_end(retake))
        end = try_once(ui, retake, NULL, &next);
    return end;
}

bool skirmish_screen_fight(struct ui *ui, struct session *session)
{
    struct display *display = open_display(session, NULL);
    const bool finished = fight(ui, session, display);
    if (finished) {
        struct debrief debrief = debrief_new(ui, display, session_aid(session), false);
        for (int key = 0; key != INPUT_ENTER && !input_is_back(key);)
            key = debrief_key(ui, &debrief, &(struct hint){"Enter", "go on", INPUT_ENTER}, 1);
    }
    close_display(display);
    return finished;
}

enum battle_end skirmish_screen_play(struct ui *ui, const struct matchup *matchup,
                                     teacher_fn *teacher)
{
    struct session *session = (teacher ? flow_begin_lesson : flow_begin)(matchup);
    const enum battle_end end = run(ui, session, teacher);
    flow_end(session);
    return end;
}

void skirmish_screen_resume(struct ui *ui, struct session *session)
{
    const struct matchup *matchup = &session->matchup;
    if (run(ui, session, NULL) == BATTLE_AGAIN)
        ui_skirmish(ui, matchup->scenario, matchup->spec[0], matchup->spec[1]);
}

void skirmish_screen_retake(struct ui *ui, struct session *recorded, int round)
{
    struct session *second = open_retake(ui, recorded, round);
    if (second)
        skirmish_screen_resume(ui, second);
    flow_end(second);
}

void ui_skirmish(struct ui *ui, const struct scenario *scenario, const struct player_spec *human,
                 const struct player_spec *opponent)
{
    struct matchup matchup = {{human, opponent}, scenario, ui->settings.rules, .seed = ui->seed};
    do
        matchup.game = ui->games++;
    while (skirmish_screen_play(ui, &matchup, NULL) == BATTLE_AGAIN);
}
