/* The player's keys during a unit's turn, or during a pause for orders. */
#include "ui/skirmish/prompts/move_plan.h"

enum answer { UNANSWERED, ANSWERED, LEAVES };

static enum answer answered_if(bool has_answer)
{
    return has_answer ? ANSWERED : UNANSWERED;
}

static bool moves_a_squad_by_hand(const struct display *display)
{
    const struct army *army = display->viewpoint.army[display_side(display)];
    for (int i = 0; i < army->squad_count; i++)
        if (army->squads[i].by_hand)
            return true;
    return false;
}

static void add_general_hints(struct display *display)
{
    const bool sees_enemy = landmarks_exist(&display->landmarks, LANDMARK_ENEMY);
    if (sees_enemy)
        display_hint(display, "Tab", "enemy", '\t');
    else
        display_hint(display, "p", "next place", 'p');
    display_break_hints(display);
    display_hint(display, "o", "order", 'o');
    display_hint(display, "0", "order all", '0');
    if (moves_a_squad_by_hand(display))
        display_hint(display, "c", "give back", 'c');
    else
        display_hint(display, "f", "formation", 'f');
    if (display_dossier_pages(display) > 0)
        display_hint(display, "d", "dossier", 'd');
    if (sees_enemy)
        display_hint(display, "t", "threat", 't');
    else
        display_hint(display, "A", "auto", 'A');
    display_hint(display, "q", "quit", 'q');
}

static void describe_losses(struct display *display)
{
    if (display->harm[0] + display->harm[1] > 0)
        TEXT_FORMAT(display->line,
                    "Meanwhile you dealt %d and took %d; %d of theirs fell, and %d of yours.",
                    display->harm[1], display->harm[0], display->falls[1], display->falls[0]);
}

/* With Caps Lock on, `a` (next squad) arrives as `A` (AI command), so `A` must be confirmed. */
static int await_key(struct ui *ui, struct display *display)
{
    static const struct hint hints[] = {{"y", "hand it over", 'y'},
                                        {"Esc", "keep it", INPUT_ESCAPE}};
    int key = display_wait(ui, display, FOREVER);
    if (key != 'A')
        return display_handle(ui, display, key);
    display_prompt(display, "Let the AI command?", hints, COUNT_OF(hints));
    TEXT_FORMAT(display->line, "%s",
                keyed("A win will be listed as aided. If you meant {a}, Caps Lock is on."));
    do
        key = display_wait(ui, display, FOREVER);
    while (key == INPUT_REDRAW);
    return key == 'y' ? 'A' : key == INPUT_CLOSED ? key : INPUT_REDRAW;
}

static enum answer take_general_key(struct ui *ui, struct display *display, int key)
{
    if (key == 'A') {
        skirmish_game_direct(display->game, &(struct directive){.kind = DIRECT_DELEGATE,
                                                                .side = display_side(display),
                                                                .on = true});
        return ANSWERED;
    }
    if (input_is_quit(key))
        return LEAVES;
    /* In a pause for orders the player is moving no unit, and the actor may be an enemy. */
    if (!prompt_squads(ui, display, key) || skirmish_game_wants_orders(display->game))
        return UNANSWERED;
    /* The player may just have handed the actor's squad back to the AI. */
    return answered_if(!army_is_by_hand(display->viewpoint.army[display_side(display)],
                                        display->viewpoint.view->actor));
}

/* Whether the cursor is on an enemy, other than as the goal of a walk. */
static bool points_at_enemy(const struct display *display, const struct move_plan *plan)
{
    const struct view *view = display->viewpoint.view;
    const int there = display_map_unit_at(display, display->cursor);
    const bool heads_there = plan->kind == MOVE_TOWARDS && plan->command.path.count > 0 &&
                             cell_same(display->cursor, plan->made_for);
    return there != NOBODY && view->units[there].side != view->side && !heads_there;
}

/* Whether an attack is being previewed, in which case Space makes it. */
static bool shows_attack(const struct display *display, const struct move_plan *plan)
{
    return points_at_enemy(display, plan) && plan->kind != MOVE_MARCHING &&
           verb_is_available(display, plan, VERB_ATTACK);
}

/* Attacks, boards or moves, by what is under the cursor. Returns true if a command was given. */
static bool take_enter(struct ui *ui, struct display *display, struct move_plan *plan)
{
    const struct view *view = display->viewpoint.view;
    if (points_at_enemy(display, plan))
        return prompt_verb(ui, display, plan, VERB_ATTACK, '1');
    if (view_vehicle_at(view, display->cursor) != NOBODY &&
        verb_is_available(display, plan, VERB_BOARD))
        return prompt_verb(ui, display, plan, VERB_BOARD, 'v');
    if (plan->pinned && cell_same(display->cursor, plan->made_for))
        return move_plan_submit(
            plan, display, &(struct unit_command){.path = plan->command.path, .moves_only = true});
    plan->pinned = false;
    move_plan_follow(plan, display);
    plan->pinned = plan->command.path.count > 0;
    if (!plan->pinned)
        TEXT_FORMAT(plan->notice.text, "%s",
                    keyed("Choose a cell or an enemy, or an action. {Space} ends the turn."));
    return false;
}

static bool preview_walk(struct display *display, void *context)
{
    struct move_plan *plan = context;
    move_plan_follow(plan, display);
    move_plan_show(plan, display);
    return true;
}

/* Asks for a distant goal. The cursor starts on that of any unfinished walk. */
static bool walk_far(struct ui *ui, struct display *display, struct move_plan *plan)
{
    const struct march *march = &plan->marches->of[display->viewpoint.view->actor];
    const struct cell before = display->cursor;
    struct move_plan walk = *plan;
    walk.pinned = false;
    if (march->state != MARCH_NONE)
        display_set_cursor(display, march->goal);
    if (prompt_cell(ui, display,
                    &(struct cell_prompt){"Walk where?", .cursor_mode = CURSOR_FAR, 'g',
                                          preview_walk, &walk}) == REPLY_CHOSEN)
        return prompt_verb(ui, display, &walk, VERB_WAIT, 'g');
    display_set_cursor(display, before);
    return false;
}

static enum answer take_turn_key(struct ui *ui, struct display *display, struct move_plan *plan,
                                 int key)
{
    const enum verb mounts = actor_of(display)->vehicle == NOBODY ? VERB_BOARD : VERB_LEAVE;
    if (key >= '1' && key <= '6')
        return answered_if(prompt_verb(ui, display, plan, (enum verb)(key - '1'), key));
    switch (key) {
    case '7':
        return answered_if(prompt_verb(ui, display, plan, VERB_FIREPOT, key));
    case '8':
        return answered_if(prompt_verb(ui, display, plan, VERB_SMOKE, key));
    case 'v':
        return answered_if(prompt_verb(ui, display, plan, mounts, key));
    case ' ':
        return answered_if(prompt_verb(ui, display, plan,
                                       shows_attack(display, plan) ? VERB_ATTACK : VERB_WAIT, key));
    case '.':
        return answered_if(prompt_verb(ui, display, plan, VERB_WAIT, key));
    case 'g':
        return answered_if(walk_far(ui, display, plan));
    case INPUT_ENTER:
        return answered_if(take_enter(ui, display, plan));
    case INPUT_ESCAPE:
    case INPUT_BACKSPACE:
        move_plan_drop(plan, display);
        return UNANSWERED;
    default:
        return take_general_key(ui, display, key);
    }
}

static void add_turn_hints(struct display *display, const struct move_plan *plan)
{
    static const char *const keys[VERBS] = {"1", "2", "3", "4", "5", "6", [VERB_FIREPOT] = "7",
                                            "8", "v", "v"};
    const bool moves = plan->command.path.count > 0;
    display_hint(display, "Space",
                 plan->kind == MOVE_MARCHING   ? "walk on"
                 : shows_attack(display, plan) ? "strike"
                 : moves                       ? "go"
                                               : "done",
                 ' ');
    if (plan->kind == MOVE_MARCHING)
        display_hint(display, "Esc", "stop", INPUT_ESCAPE);
    for (enum verb verb = VERB_ATTACK; verb <= VERB_LEAVE; verb++)
        if (keys[verb] && verb_is_available(display, plan, verb))
            display_hint(display, keys[verb], verb == VERB_LEAVE ? "step off" : verb_names[verb],
                         keys[verb][0]);
    if (!verb_is_available(display, plan, VERB_ATTACK) && plan->kind != MOVE_MARCHING &&
        display->forecast.reach.settled_count > 1)
        display_hint(display, "g", "walk far", 'g');
}

static void present_turn(struct display *display, const struct move_plan *plan)
{
    const struct view *view = display->viewpoint.view;
    struct sentence title = words_capitalised(words_for_unit(&display->viewpoint, view->actor));
    TEXT_APPEND(title.text, "%s",
                actor_of(display)->presence == UNIT_RIDING ? " is riding"
                : plan->pinned || view->has_moved          ? ": act"
                                                           : ": move, then act");
    display_prompt(display, title.text, NULL, 0);
    add_turn_hints(display, plan);
    add_general_hints(display);
    describe_losses(display);
    move_plan_show(plan, display);
    if (plan->notice.text[0])
        TEXT_FORMAT(display->line, "%s", plan->notice.text);
}

/* Forecasts around the actor again, since the threat overlay forecasts for the map window. */
static void forecast_turn(struct display *display)
{
    forecast_reach(&display->forecast);
    forecast_threat(&display->forecast, display_side(display),
                    area_around(actor_of(display)->at, MOST_MOVE));
}

static enum answer ask_unit(struct ui *ui, struct display *display, struct marches *marches)
{
    display->landmarks.origin = actor_of(display)->at;
    forecast_turn(display);
    struct move_plan plan = move_plan_begin(display, marches);
    for (;;) {
        present_turn(display, &plan);
        const int key = await_key(ui, display);
        plan.notice.text[0] = '\0';
        forecast_turn(display);
        const enum answer answer = take_turn_key(ui, display, &plan, key);
        if (answer != UNANSWERED)
            return answer;
        move_plan_follow(&plan, display);
    }
}

static const char *why_no_turn(const struct viewpoint *viewpoint)
{
    const struct view *view = viewpoint->view;
    const int captain = view->force[view->side].captain;
    return captain == NOBODY                                      ? ""
           : view->units[captain].presence == UNIT_FALLEN         ? ": the captain has fallen"
           : view->units[captain].fighter.stunned                 ? ": the captain is stunned"
           : army_is_routed(viewpoint->army[view->side], captain) ? ": the captain is running"
                                                                  : "";
}

static enum answer ask_orders(struct ui *ui, struct display *display)
{
    enum answer answer = UNANSWERED;
    while (answer == UNANSWERED) {
        display_prompt(display, "Your orders", &(struct hint){"Space", "go on", ' '}, 1);
        TEXT_APPEND(display->title, "%s", why_no_turn(&display->viewpoint));
        add_general_hints(display);
        describe_losses(display);
        const int key = await_key(ui, display);
        if (key == ' ' || key == '.')
            return skirmish_game_direct(
                       display->game,
                       &(struct directive){.kind = DIRECT_PROCEED, .side = display_side(display)})
                       ? ANSWERED
                       : LEAVES;
        answer = take_general_key(ui, display, key);
    }
    return answer;
}

bool prompt_turn(struct ui *ui, struct display *display, struct marches *marches)
{
    terminal_drop_early_keys(ui);
    display->cursor_shown = display->cursor_moves = true;
    const enum answer answer = skirmish_game_wants_orders(display->game)
                                   ? ask_orders(ui, display)
                                   : ask_unit(ui, display, marches);
    display->cursor_shown = display->cursor_moves = display->skipping = false;
    display_reset_losses(display);
    return answer == ANSWERED;
}
