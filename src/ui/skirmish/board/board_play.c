#include "ui/skirmish/board/board_play.h"

#include "ui/term/key_labels.h"
#include "ui/widgets/page.h"
#include "ui/widgets/watch.h"

static const char KEYS[] =
    "Your turn\t\n"
    "{arrows}\tmove the unit to a dotted cell, or point it at an enemy\n"
    "{1 to 6}\tattack, charge, block, heal, stun, debuff. If it must move to "
    "do so, it picks a cell; the arrows pick another.\n"
    "{Tab}\tthe next target, or the next way to push it\n"
    "{Enter}\tdoes what the board shows. Nothing happens before that.\n"
    "{Space}\tthe same, even if that is to do nothing\n"
    "{u, Esc}\ttakes the plan back\n"
    "click\tas the arrows; a second click is Enter\n"
    "{L, q}\tthe log; leave, with the game saved\n\n";

static const char LEGEND[] =
    "The board\t\n"
    "s2 6 -3\ta unit's tag, its health, and what it stands to lose. Yours are capitals.\n"
    "<s 3\tan aimed cell: the way that the blow comes, whose it is, and its damage\n"
    "# z ] * w\tpinned, stunned, on guard, charged, weak\n"
    "+r\tone that arrives there in the next round. In a play, + is a step of a later round.\n";

static void show_help(struct ui *ui, const struct board *board, const char *keys)
{
    struct arena arena = {0};
    page_show(ui, "An encounter",
              arena_format(&arena, "%s\n\n%s%s%s",
                           words_for_objective(board->viewpoint.scenario).text, keyed(keys),
                           ENCOUNTER_RULES, LEGEND));
    arena_free(&arena);
}

static void add_hint(struct board *board, const char *keys, const char *does, int key)
{
    if (board->hint_count < BOARD_HINTS)
        board->hints[board->hint_count++] = (struct hint){keys, does, key};
}

static void offer_actions(struct board *board)
{
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6"};
    const struct view *view = board->viewpoint.view;
    board->hint_count = 0;
    for (enum verb verb = VERB_ATTACK; verb < VERB_WAIT; verb++)
        if (unit_readiness(view, &view->units[view->actor], verb) == OBSTACLE_NONE)
            add_hint(board, digits[verb], verb_names[verb], digits[verb][0]);
    add_hint(board, "Tab", "next", '\t');
    add_hint(board, "Enter", "do it", INPUT_ENTER);
    add_hint(board, "u", "undo", 'u');
    add_hint(board, "?", "help", '?');
}

static bool is_idle(const struct turn_plan *plan)
{
    return plan->command.verb == VERB_WAIT && plan->command.path.count == 0;
}

static void describe_plan(struct board *board, const struct sentence *refusal)
{
    const struct view *view = board->viewpoint.view;
    const char *lesson = board->teacher ? board->teacher(board) : NULL;
    bool is_bad;
    preview_update(&board->preview, view, &board->plan.command);
    board->note = words_for_sequel(view, &board->preview, &is_bad);
    board->note_style = is_bad ? STYLE_HARM : STYLE_HEALTH;
    if (refusal->text[0])
        board->line = *refusal;
    else if (!is_idle(&board->plan))
        board->line = words_for_move(view, &board->preview);
    else if (lesson)
        board->line = sentence_of("%s", keyed(lesson));
    else
        board->line = words_capitalised(
            sentence_of("%s is to act%s.", words_for_name(view, view->actor).text,
                        view->units[view->actor].pinned ? ", but is pinned and cannot move" : ""));
}

/* The cursor's cell is where to stand, or else holds the target. */
static struct sentence follow_cursor(struct board *board)
{
    struct turn_plan *plan = &board->plan;
    const struct view *view = plan->view;
    const int id = view_occupant(view, board->cursor);
    const enum verb verb = plan->command.verb;
    if (id != NOBODY && view->units[id].side != view->side)
        return turn_plan_act(plan, verb_is_hostile(verb) ? verb : VERB_ATTACK, id)
                   ? sentence_of("%s", "")
                   : words_capitalised(
                         sentence_of("%s is out of reach.", words_for_name(view, id).text));
    if (id == NOBODY || verb != VERB_HEAL || !turn_plan_act(plan, verb, id))
        turn_plan_stand(plan, board->cursor);
    return sentence_of("%s", "");
}

static struct sentence choose_action(struct board *board, enum verb verb)
{
    struct turn_plan *plan = &board->plan;
    const int target = verb_has_target(verb) ? turn_plan_target(plan) : NOBODY;
    if (verb == plan->command.verb)
        turn_plan_cycle(plan, 1);
    else if (!turn_plan_act(plan, verb, target) && !turn_plan_act(plan, verb, NOBODY))
        return words_for_refusal(plan->view, verb);
    board->cursor = turn_plan_from(plan);
    return sentence_of("%s", "");
}

/* Changes the plan for a key. Returns what to say if that cannot be done. */
static struct sentence edit_plan(struct ui *ui, struct board *board, int key)
{
    struct turn_plan *plan = &board->plan;
    if (board_move_cursor(ui, board, key))
        return follow_cursor(board);
    if (key >= '1' && key < '1' + ACTION_COUNT)
        return choose_action(board, (enum verb)(key - '1'));
    if (key == '\t')
        return choose_action(board, verb_has_target(plan->command.verb) ? plan->command.verb
                                                                        : VERB_ATTACK);
    if (key == INPUT_ENTER)
        return sentence_of("%s", keyed("Nothing is planned. {Space} lets the turn go by."));
    if (key == INPUT_BACK_TAB && turn_plan_cycle(plan, -1)) {
        board->cursor = turn_plan_from(plan);
    } else if (key == 'u' || key == INPUT_ESCAPE || key == INPUT_BACKSPACE) {
        turn_plan_begin(plan);
        board->cursor = plan->stand;
    } else if (key == '?') {
        show_help(ui, board, KEYS);
    } else if (key == 'L') {
        log_show(ui, board->log);
    }
    return sentence_of("%s", "");
}

/* Returns false if the player leaves. */
static bool take_turn(struct ui *ui, struct board *board)
{
    struct turn_plan *plan = &board->plan;
    struct sentence refusal = {""};
    turn_plan_begin(plan);
    board->cursor = plan->stand;
    board->is_planning = true;
    offer_actions(board);
    terminal_drop_early_keys(ui);
    for (;;) {
        describe_plan(board, &refusal);
        board_draw(ui, board);
        const struct cell cursor = board->cursor;
        const bool is_shown = !is_idle(plan) && !refusal.text[0];
        const int key = terminal_key(ui, FOREVER);
        if (input_is_quit(key))
            return false;
        const bool is_second_click = key == INPUT_CLICK && board_move_cursor(ui, board, key) &&
                                     cell_same(cursor, board->cursor);
        if (is_shown ? key == ' ' || key == INPUT_ENTER || is_second_click
                     : key == ' ' && is_idle(plan))
            break;
        if (key != INPUT_REDRAW)
            refusal = key == INPUT_ENTER && !is_idle(plan) ? sentence_of("%s", "")
                                                           : edit_plan(ui, board, key);
    }
    board->is_planning = false;
    board->note = sentence_of("%s", "");
    board->hint_count = 0;
    add_hint(board, "any key", "skips", 0);
    return skirmish_game_submit(board->game, &plan->command);
}

/* Holds the board still under a line, until the player goes on. Returns false if they leave. */
static bool stop_for(struct ui *ui, struct board *board, struct sentence note, int style)
{
    board->note = note;
    board->note_style = style;
    board->hint_count = 0;
    add_hint(board, "Enter", "go on", INPUT_ENTER);
    terminal_drop_early_keys(ui);
    int key;
    do {
        board_draw(ui, board);
        key = terminal_key(ui, FOREVER);
    } while (key != INPUT_ENTER && !input_is_back(key));
    board->note = sentence_of("%s", "");
    return !input_is_quit(key);
}

static bool mourn(struct ui *ui, struct board *board)
{
    const struct view *view = board->viewpoint.view;
    for (const struct event *event = view->events; event < view->events + view->event_count;
         event++) {
        const struct unit *unit = event->kind == EVENT_FALL ? &view->units[event->unit] : NULL;
        if (unit && unit->side == view->side && unit->class->given_name &&
            !stop_for(ui, board,
                      sentence_of(" %s, your %s, has fallen. ", unit->class->given_name,
                                  unit->class->name),
                      STYLE_HARM | STYLE_INVERSE))
            return false;
    }
    return true;
}

void board_play(struct ui *ui, struct session *session, struct log *log, board_teacher_fn *teacher)
{
    struct board *board = board_new(session->skirmish, log);
    const struct view *view = board->viewpoint.view;
    struct error error;
    board->teacher = teacher;
    board->line = sentence_of("%s", board->viewpoint.scenario->about);
    ui->skipped_by = 0;
    bool stays = true;
    for (enum flow_step step;
         stays && !*ui->stop && (step = flow_step(session, &error)) != FLOW_OVER;
         stays = stays && !ui->closed) {
        ui_warn_if_unsaved(ui, step, &error);
        if (step == FLOW_NEEDS_COMMAND) {
            stays = take_turn(ui, board);
            ui->skipped_by = 0;
        } else if (step == FLOW_EVENTS || step == FLOW_REPLAYED) {
            board_show_step(ui, board, step == FLOW_EVENTS && !ui->skipped_by);
            stays = step == FLOW_REPLAYED || mourn(ui, board) || view->verdict != VERDICT_OPEN;
        }
    }
    if (!ui->closed && view->verdict != VERDICT_OPEN)
        stop_for(ui, board,
                 sentence_of(" %s %s ", (int)view->verdict == view->side ? "You win." : "You lose.",
                             words_for_ending(&board->viewpoint).text),
                 ((int)view->verdict == view->side ? STYLE_HEALTH : STYLE_HARM) | STYLE_INVERSE);
    board_free(board);
}

struct board_watch {
    struct session *session;
    struct board *board;
    struct log log;
};

/* A game that has been restarted has freed what the old board pointed to. */
static void begin(void *context)
{
    struct board_watch *watch = context;
    struct board *old = watch->board;
    watch->board = board_new(watch->session->skirmish, &watch->log);
    if (old) {
        watch->board->cursor = old->cursor;
        board_free(old);
    }
    watch->log.count = 0;
    watch->board->line = words_for_objective(watch->board->viewpoint.scenario);
}

static void present(struct board_watch *watch, const struct watch_controls *controls)
{
    struct board *board = watch->board;
    const bool is_over = board->viewpoint.view->verdict != VERDICT_OPEN;
    board->hint_count = 0;
    for (int i = 0; i < controls->hint_count; i++)
        add_hint(board, controls->hints[i].keys, controls->hints[i].does, controls->hints[i].key);
    board->note = is_over ? words_for_ending(&board->viewpoint)
                          : sentence_of("%s. In capitals: %s. Against: %s.", controls->status,
                                        watch->session->player[0].spec->name,
                                        watch->session->player[1].spec->name);
    board->note_style = is_over ? STYLE_KEY : STYLE_FAINT;
}

static bool advance(struct ui *ui, void *context, const struct watch_controls *controls,
                    bool animate)
{
    struct board_watch *watch = context;
    const struct view *view = watch->board->viewpoint.view;
    present(watch, controls);
    do {
        if (!watch_step(watch->session))
            return false;
        board_show_step(ui, watch->board, animate);
    } while (view->event_count == 0 && view->verdict == VERDICT_OPEN);
    return view->verdict == VERDICT_OPEN;
}

static int take_key(struct ui *ui, void *context, const struct watch_controls *controls,
                    int pending, int milliseconds)
{
    struct board_watch *watch = context;
    present(watch, controls);
    board_draw(ui, watch->board);
    const int key = pending ? pending : terminal_key(ui, milliseconds);
    if (key == '?')
        show_help(ui, watch->board, WATCH_HELP "\n");
    else if (key == 'L')
        log_show(ui, &watch->log);
    else if (!board_move_cursor(ui, watch->board, key))
        return key;
    return INPUT_REDRAW;
}

void board_watch(struct ui *ui, struct session *session)
{
    struct board_watch *watch = NEW(struct board_watch, 1);
    watch->session = session;
    begin(watch);
    watch_run(ui, &(struct watch_client){session, watch, begin, advance, take_key});
    board_free(watch->board);
    free(watch);
}
