#include "lab/match/worker_games.h"
#include "play/battle/referee.h"
#include "play/explain/explain.h"
#include "play/json.h"

static const char *const report_names[] = {"phase", "task",     "state",    "join",
                                           "break", "stimulus", "hindrance"};

struct tracer {
    const struct worker *worker;
    const struct skirmish_game *game;
    struct game_info info;
};

static const char *side_name(const struct tracer *tracer, int side)
{
    return side == tracer->info.a_seat ? "a" : "b";
}

/* The same line goes to the trace as JSON, and to the explanations as words. */
static void write_line(const struct tracer *tracer, const char *type, int side, json_t *fields)
{
    const struct worker *worker = tracer->worker;
    const int round = tracer->game->battle.truth.round;
    if (worker->explain) {
        char line[600];
        const char *key;
        json_t *value;
        TEXT_FORMAT(line, "game %lld, round %d%s%s: %s", (long long)tracer->info.number, round,
                    side == NOBODY ? "" : ", ", side == NOBODY ? "" : side_name(tracer, side),
                    type);
        json_object_foreach (fields, key, value) {
            char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT);
            TEXT_APPEND(line, " %s=%s", key, text);
            free(text);
        }
        text_line(worker->explain, "%s", line);
    }
    if (worker->trace) {
        json_t *line =
            json_pack("{sI si ss ss?}", "game", (json_int_t)tracer->info.number, "round", round,
                      "type", type, "side", side == NOBODY ? NULL : side_name(tracer, side));
        json_object_update(line, fields);
        json_print_line(worker->trace, line);
    }
    json_decref(fields);
}

static void trace_reports(const struct tracer *tracer, const struct army *army)
{
    for (int i = 0; i < army->reports.count; i++) {
        const struct army_report *report = &army->reports.items[i];
        json_t *fields = json_object();
        if (report->squad != NOBODY)
            json_object_set_new(fields, "squad",
                                json_string(army->squads[report->squad].setup->name));
        if (report->unit != NOBODY)
            json_object_set_new(fields, "unit", json_integer(report->unit));
        if (report->what)
            json_object_set_new(fields,
                                report->kind == REPORT_JOIN ? "from" : report_names[report->kind],
                                json_string(report->what));
        if (report->kind == REPORT_STATE)
            json_object_set_new(fields, "state", json_string(report->state.text));
        write_line(tracer, report_names[report->kind], army->intel.view->side, fields);
        if (report->kind == REPORT_TASK && tracer->worker->explain && army->commander.uses_tree)
            explain_task(tracer->worker->explain, &army->commander.tree, report->squad);
    }
}

static json_t *fields_of_verb(const struct view *battle, const struct event *event)
{
    const struct unit *target = &battle->units[event->target];
    json_t *fields = json_pack("{si ss so ss}", "unit", event->unit, "class",
                               battle->units[event->unit].class->name, "at",
                               json_of_cell(event->from), "action", verb_names[event->verb]);
    if (event->verb != VERB_WAIT && event->verb != VERB_CHARGE)
        json_object_set_new(fields, "aim", json_of_cell(event->to));
    if (verb_has_target(event->verb)) {
        json_object_set_new(fields, "target", json_integer(event->target));
        json_object_set_new(fields, "amount", json_integer(event->outcome.amount));
        json_object_set_new(fields, "guarded", json_boolean(event->outcome.result == TURN_GUARDED));
        json_object_set_new(fields, "hp", json_integer(target->fighter.hp));
    }
    return fields;
}

static void trace_event(const struct tracer *tracer, const struct event *event)
{
    const struct view *battle = &tracer->game->battle.truth;
    const char *type = event_names[event->kind];
    if (event->kind == EVENT_CAPTURE)
        write_line(tracer, type, battle->holder[event->target],
                   json_pack("{ss}", "zone", battle->setup->zones[event->target].name));
    else if (event->kind == EVENT_VERB)
        write_line(tracer, type, battle->units[event->unit].side, fields_of_verb(battle, event));
    else if (event->kind == EVENT_TELL)
        write_line(tracer, type, battle->units[event->unit].side,
                   json_pack("{si si}", "unit", event->unit, "target", event->target));
    else if (event->kind != EVENT_ROUND)
        write_line(tracer, type, battle->units[event->unit].side,
                   json_pack("{si so}", "unit", event->unit, "at", json_of_cell(event->to)));
}

static void trace_plays(const struct tracer *tracer, int number)
{
    static const char *const breaks[] = {"fell", "stunned", "out of reach"};
    const struct side *side = &tracer->game->side[number];
    for (int i = 0; side->warband && i < side->army.squad_count; i++) {
        if (!(side->changed_plays >> i & 1))
            continue;
        const struct play play = warband_shown_play(side->warband, i);
        json_t *fields =
            json_pack("{so so}", "squad", json_of_text(side->army.squads[i].setup->name), "play",
                      json_of_text(play.name));
        if (play.state == PLAY_BROKEN)
            json_absorb(fields,
                        json_pack("{si ss}", "unit", play.broken_by, "why", breaks[play.broken]));
        else
            json_absorb(fields,
                        json_pack("{si sb}", "units", play.cast_size, "recycled", play.is_habit));
        write_line(tracer, play.state == PLAY_BROKEN ? "play broken" : "play", number, fields);
    }
}

static void trace_step(const struct tracer *tracer)
{
    const struct skirmish_game *game = tracer->game;
    const struct view *battle = &game->battle.truth;
    if (tracer->worker->explain && game->commanded != NOBODY && game->by_mind &&
        !game->side[battle->units[game->commanded].side].warband) {
        const struct unit *unit = &battle->units[game->commanded];
        const struct unit_mind *self = army_mind(&game->side[unit->side].army, game->commanded);
        write_line(tracer, "turn", unit->side,
                   json_pack("{si ss ss}", "unit", game->commanded, "class", unit->class->name,
                             "state", unit_state_names[self->state]));
        explain_decision(tracer->worker->explain, &self->mind, &self->decision,
                         game->side[unit->side].player->notes);
    }
    const struct side *mover =
        game->commanded == NOBODY ? NULL : &game->side[battle->units[game->commanded].side];
    if (mover && mover->last_play)
        write_line(tracer, "step", battle->units[game->commanded].side,
                   json_pack("{si so}", "unit", game->commanded, "play",
                             json_of_text(mover->last_play->name)));
    for (int i = 0; i < battle->event_count; i++)
        trace_event(tracer, &battle->events[i]);
    for (int side = 0; side < SIDES; side++) {
        trace_reports(tracer, &game->side[side].army);
        trace_plays(tracer, side);
    }
    if (battle->verdict != VERDICT_OPEN)
        write_line(tracer, "end", battle->verdict == VERDICT_DRAW ? NOBODY : (int)battle->verdict,
                   json_pack("{ss}", "ending", ending_names[battle->ending]));
}

/* A task that is given counts for all those above it too. */
static void count_tasks(int64_t counts[MOST_SQUAD_TASKS], const struct army *army)
{
    const struct task_tree *tree = &army->commander.tree;
    for (int i = 0; i < army->reports.count; i++) {
        const struct army_report *report = &army->reports.items[i];
        for (int task = report->kind == REPORT_TASK ? tree->task_of[report->squad] : NO_TASK;
             task > ROOT_TASK; task = tree->tree_spec->tasks[task].parent)
            counts[task]++;
    }
}

bool worker_play_skirmish(struct worker *worker, struct game_info info, enum verdict *verdict,
                          struct error *error)
{
    const struct match *match = worker->match;
    struct skirmish_game game;
    const struct tracer tracer = {worker, &game, info};
    skirmish_game_start(&game, worker->scenario, &match->settings.rules, EDITION_CURRENT, info.dice,
                        info.number, worker->pathfinder, &worker->player[info.a_seat],
                        &worker->player[!info.a_seat]);
    game.journal = info.journal;
    if (game.scenario->generator && (worker->trace || worker->explain))
        write_line(&tracer, "field", NOBODY,
                   json_pack("{ss sI}", "name", game.scenario->name, "seed",
                             (json_int_t)game.scenario->seed));
    while (!*worker->stop && skirmish_game_step(&game) == GAME_EVENTS) {
        worker->tally.turns += game.commanded != NOBODY;
        for (int side = 0; side < SIDES; side++)
            count_tasks(worker->tally.tasks[side ^ info.a_seat][side], &game.side[side].army);
        if (worker->trace || worker->explain)
            trace_step(&tracer);
    }
    *verdict = game.battle.truth.verdict;
    worker->tally.rounds += game.battle.truth.round;
    worker->tally.at_limit += game.battle.truth.ending == ENDING_ROUND_LIMIT;
    worker->tally.endings[game.battle.truth.ending]++;
    for (int side = 0; side < SIDES; side++)
        worker->tally.side_wins[side] += (int)game.battle.truth.verdict == side;
    const struct player *forfeiter = skirmish_game_forfeiter(&game);
    skirmish_game_free(&game);
    return !forfeiter || worker_note_forfeit(worker, forfeiter, info.number, error);
}
