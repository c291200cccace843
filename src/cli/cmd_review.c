#include "cli/lab.h"
#include "content/solvable.h"
#include "lab/match/costs.h"
#include "lab/report/duel_review.h"
#include "record/playback.h"

#define ONLY_DUELS "a review goes by the solved duel, and no skirmish is solved"

static enum status review_match(struct call *call)
{
    const struct rules rules = config_settings(&call->config).rules;
    if (call->option[OPTION_SCENARIO])
        return call_refuse(call, "--scenario cannot be reviewed: " ONLY_DUELS);
    return solvable_check(&rules, &call->error)
               ? cmd_match_run(call, ARENA_NEW(&call->arena, struct costs, 1))
               : STATUS_BAD_INPUT;
}

static enum status review_session(struct call *call, struct session *session, enum format format)
{
    if (session->matchup.scenario)
        return call_refuse(call, "%s is of a skirmish: " ONLY_DUELS "; see 'feint replay'",
                           session->recording->path);
    if (!playback_verify(session, &call->error))
        return STATUS_BAD_INPUT;
    const bool is_standard = player_specs_are_standard(session->matchup.spec);
    const enum status status = is_standard ? call_solve(call, &session->matchup.rules) : STATUS_OK;
    if (status != STATUS_OK)
        return status;

    json_t *review = duel_review_new(session, call->oracle.solution);
    if (format == FORMAT_JSON)
        json_print_line(stdout, json_incref(review));
    else
        duel_review_print(stdout, review);
    json_decref(review);
    return STATUS_OK;
}

static bool suits_recording(struct call *call)
{
    const uint64_t of_a_match = MATCH_OPTIONS & ~(WITH(FORMAT) | WITH(JOBS));
    for (int i = 0; i < OPTION_COUNT; i++)
        if (call->option[i] && (of_a_match >> i & 1))
            return error_set(&call->error,
                             "--%s does not go with a recording; expected 'feint review A B'",
                             options_table[i].name);
    return true;
}

static enum status review_recording(struct call *call)
{
    enum format format = FORMAT_TEXT;
    if (!suits_recording(call) || !call_format(call, FORMAT_JSON, &format))
        return STATUS_BAD_INPUT;
    struct session *session = session_open(call->operands[0], &call->error);
    const enum status status = session ? review_session(call, session, format) : STATUS_BAD_INPUT;
    session_free(session);
    return status;
}

static enum status run(struct call *call)
{
    return call->operand_count == 1 ? review_recording(call) : review_match(call);
}

const struct command review_command = {
    .name = "review",
    .operands = "FILE | A B",
    .fewest = 1,
    .most = 2,
    .options = MATCH_OPTIONS,
    .config_optional_if_one_operand = true,
    .summary = "what each choice of a duel cost, or each habit",
    .run = run,
};
