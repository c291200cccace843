#include "base/clock.h"
#include "cli/lab.h"
#include "content/position.h"
#include "play/explain/explain.h"

static const double NEGLIGIBLE = 0.0005;

static json_t *json_by_action(const struct action_list *choices, const double *figures)
{
    json_t *object = json_object();
    for (int i = 0; i < choices->count; i++)
        if (choices->action[i] != ACTION_NONE)
            json_object_set_new(object, action_names[choices->action[i]], json_of_real(figures[i]));
    return object;
}

static json_t *json_of_values(const struct advice *advice)
{
    double values[MATRIX_SIZE];
    for (int row = 0; row < advice->mine.count; row++)
        values[row] = matrix_row_value(&advice->game, &advice->best, row);
    return json_by_action(&advice->mine, values);
}

static void print_json(const struct call *call, const struct duel *duel,
                       const struct advice advice[SEATS], double seconds)
{
    const struct solution *solution = call->oracle.solution;
    json_print_line(
        stdout,
        json_pack("{si so so sf sf sf so so so so so so so si s{sf sb}}", "format", REPORT_FORMAT,
                  "me", json_of_seat(duel, 0), "foe", json_of_seat(duel, 1), "value",
                  (advice[0].best.value + advice[1].best.value) / 2, "value_if_first",
                  advice[0].best.value, "value_if_second", advice[1].best.value, "mix_if_first",
                  json_by_action(&advice[0].mine, advice[0].best.row), "mix_if_second",
                  json_by_action(&advice[1].mine, advice[1].best.row), "foe_mix_if_first",
                  json_by_action(&advice[0].theirs, advice[0].best.column), "foe_mix_if_second",
                  json_by_action(&advice[1].theirs, advice[1].best.column), "wins_if_first",
                  json_of_values(&advice[0]), "wins_if_second", json_of_values(&advice[1]), "rules",
                  json_of_rules(&solution->substates.rules), "states",
                  substates_states(&solution->substates), "timing", "seconds", seconds, "cached",
                  call->oracle.was_cached));
}

static void print_advice(const char *heading, const struct advice *advice)
{
    printf("\n%s, I win %.1f%%\n", heading, 100 * advice->best.value);
    for (int row = 0; row < advice->mine.count && advice->mine.action[row] != ACTION_NONE; row++) {
        printf("  %-7s wins %5.1f%%", action_names[advice->mine.action[row]],
               100 * matrix_row_value(&advice->game, &advice->best, row));
        if (advice->best.row[row] > NEGLIGIBLE)
            printf(", and is played %.1f%% of the time", 100 * advice->best.row[row]);
        putchar('\n');
    }
}

static void print_text(struct duel *duel, const struct advice advice[SEATS])
{
    printf("With best play I win %.1f%%\n", 50 * (advice[0].best.value + advice[1].best.value));
    duel->first = -1;
    explain_position(stdout, duel);
    print_advice("If I am first", &advice[0]);
    print_advice("If I am second", &advice[1]);
}

static enum status run(struct call *call)
{
    const struct rules rules = config_settings(&call->config).rules;
    const double start = clock_seconds();
    enum format format = FORMAT_TEXT;
    struct duel duel = duel_new(&rules);
    if (!call_format(call, FORMAT_JSON, &format) ||
        !position_parse(call->option[OPTION_ME], call->option[OPTION_FOE], &duel, &call->error))
        return STATUS_BAD_INPUT;
    const enum status status = call_solve(call, &rules);
    if (status != STATUS_OK)
        return status;

    struct advice advice[SEATS];
    for (int first = 0; first < SEATS; first++) {
        if (!solution_advise(call->oracle.solution, duel.fighter, first, &advice[first]))
            return call_refuse(call, "play cannot reach this position, nor any near it; expected "
                                     "one that can arise in a duel");
    }
    if (format == FORMAT_JSON)
        print_json(call, &duel, advice, clock_seconds() - start);
    else
        print_text(&duel, advice);
    return STATUS_OK;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "",
    .options = WITH(ME) | WITH(FOE) | WITH(FORMAT) | WITH(JOBS),
    .summary = "the exact value of a position, and the best mix",
    .run = run,
};
