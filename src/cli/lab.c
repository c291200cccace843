#include "cli/lab.h"

#include <string.h>

#include "cli/output.h"
#include "cli/unused.h"

enum { USUAL_GAMES = 1000, LONGEST_TIMEOUT = 3600000 };

bool lab_read_numbers(const char *text, double *first, double *second)
{
    char copy[100];
    TEXT_FORMAT(copy, "%s", text);
    char *comma = strchr(copy, ',');
    if (comma)
        *comma = '\0';
    return text_to_real(text_trim(copy), first) && (!comma || text_to_real(comma + 1, second));
}

bool lab_read_output(struct call *call, enum format last, struct lab *lab)
{
    const char *expected = call->option[OPTION_EXPECT_SCORE];
    lab->least_score = 0;
    lab->most_score = 1;
    if (expected &&
        !(lab_read_numbers(expected, &lab->least_score, &lab->most_score) &&
          0 <= lab->least_score && lab->least_score <= lab->most_score && lab->most_score <= 1))
        return error_set(&call->error,
                         "--expect-score is '%.*s'; expected LOW or LOW,HIGH from 0 to 1, such as "
                         "0.55 or 0.45,0.55",
                         CLIP(expected, 80));
    return call_format(call, last, &lab->format);
}

struct names lab_operands(const struct call *call, int first)
{
    return (struct names){call->operands + first, call->operand_count - first,
                          sizeof *call->operands};
}

bool lab_read(struct call *call, struct names players, enum format last, struct lab *lab)
{
    const int count = players.count;
    int64_t timeout = BOT_DEFAULT_TIMEOUT, bout = 1;
    *lab = (struct lab){.specs = ARENA_NEW(&call->arena, struct player_spec, count)};
    lab->match = (struct match){{&lab->specs[0], &lab->specs[1]},
                                config_settings(&call->config),
                                call->seed,
                                .games = USUAL_GAMES,
                                .oracle = &call->oracle,
                                .interruption = meter_interruption()};
    if (!lab_read_output(call, last, lab) || !call_jobs(call, &lab->match.jobs) ||
        !call_integer(call, OPTION_GAMES, 1, MOST_GAMES, &lab->match.games) ||
        !call_integer(call, OPTION_BOUT, 1, LONGEST_BOUT, &bout) ||
        !call_integer(call, OPTION_BOT_TIMEOUT, 1, LONGEST_TIMEOUT, &timeout))
        return false;
    lab->match.bot_timeout = (int)timeout;
    lab->match.bout = (int)bout;
    lab->match.keeps_seats = call->option[OPTION_NO_SWAP];
    call->oracle.jobs = lab->match.jobs;
    const char *scenario = call->option[OPTION_SCENARIO];
    if (scenario && bout > 1)
        return error_set(&call->error, "--bout is for duels, since no mind outlives a skirmish");
    if (scenario && !(lab->match.scenario = call_scenario(call, scenario, call->seed)))
        return false;
    for (int i = 0; i < count; i++) {
        if (!call_player(call, names_at(players, i), scenario_kind(lab->match.scenario),
                         &lab->specs[i]))
            return false;
        unused_warn_of_suffix(&call->arena, &lab->specs[i], &lab->match.settings.rules);
        for (int other = 0; other < i; other++)
            if (!player_specs_can_duel(
                    (const struct player_spec *[]){&lab->specs[other], &lab->specs[i]},
                    &call->error))
                return false;
    }
    return true;
}

enum status lab_run_with_state(struct call *call,
                               enum status (*run)(struct call *call, struct state_file *state))
{
    const char *path = call->option[OPTION_STATE];
    struct state_file *state = NULL;
    if (path && !(output_check(call, OPTION_STATE, path, STATE_FILE_PREFIX) &&
                  (state = state_file_open(path, &call->error))))
        return STATUS_BAD_INPUT;
    if (state && state->setup && !call->option[OPTION_SEED])
        call->seed = (uint64_t)report_count(state->setup, "seed") & INT64_MAX;
    const enum status status = run(call, state);
    if (state && status == STATUS_FAILED && *meter_interruption())
        TEXT_APPEND(call->error.text, "; the same command goes on from %s", path);
    state_file_free(state);
    return status;
}

static bool ran_to_the_end(struct call *call, const json_t *report)
{
    return !json_is_true(report_field(report, "interrupted")) ||
           error_set(&call->error, "interrupted; the report covers what was played");
}

enum status lab_conclude(struct call *call, const struct lab *lab, json_t *report)
{
    json_t *alone = json_pack("[O]", report);
    if (lab->format == FORMAT_JSON)
        json_print_line(stdout, json_incref(report));
    else if (lab->format == FORMAT_CSV)
        report_print_csv(stdout, alone, NULL);
    else
        report_print_text(stdout, report);
    json_decref(alone);

    const double score = report_real(report, "score");
    if (!ran_to_the_end(call, report))
        return STATUS_FAILED;
    if (!call->option[OPTION_EXPECT_SCORE] ||
        (lab->least_score <= score && score <= lab->most_score))
        return STATUS_OK;
    if (report_count(report, "games") == 0)
        error_format(&call->error, "no game was played, so there is no score to expect");
    else
        error_format(&call->error, "the score is %.4f; expected %g to %g", score, lab->least_score,
                     lab->most_score);
    return STATUS_FAILED;
}

enum status lab_conclude_series(struct call *call, json_t *series)
{
    const json_t *matches = report_field(series, "matches");
    for (size_t i = 0; i < json_array_size(matches); i++) {
        const json_t *players = report_field(json_array_get(matches, i), "players");
        for (size_t side = 0; side < SEATS; side++) {
            const json_t *player = json_array_get(players, side);
            const long long forfeits = report_count(player, "forfeits");
            if (forfeits > 0)
                text_line(stderr, "feint: %s forfeited %lld game%s against %s%s",
                          report_text(player, "name"), forfeits, text_plural(forfeits),
                          report_text(json_array_get(players, !side), "name"),
                          report_count(player, "unplayed") > 0
                              ? ", having been dropped for timing out"
                              : "");
        }
    }
    const bool whole = ran_to_the_end(call, series);
    json_decref(series);
    return whole ? STATUS_OK : STATUS_FAILED;
}
