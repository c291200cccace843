#include "cli/lab.h"
#include "cli/output.h"
#include "lab/series/standings.h"
#include "lab/series/tournament.h"

static bool check_recordings(struct call *call, const struct lab *lab, bool is_resumed)
{
    struct match one = lab->match;
    if (!one.record[0])
        return output_check_recordings(call, &one, false);
    for (int a = 0; a < call->operand_count; a++) {
        for (int b = a + 1; b < call->operand_count; b++) {
            one.record = tournament_folder(&call->arena, &lab->match, lab->specs, a, b);
            if (!output_check_recordings(call, &one, is_resumed))
                return false;
        }
    }
    return true;
}

static bool read_tournament(struct call *call, struct state_file *state, struct lab *lab)
{
    if (call->operand_count > MOST_RATED)
        return error_set(&call->error, "too many players; the limit is %d", MOST_RATED);
    if (!lab_read(call, lab_operands(call, 0), FORMAT_SVG, lab))
        return false;
    lab->match.record = call->option[OPTION_RECORD];
    return (!state ||
            state_file_begin(
                state, state_file_setup("tournament", &lab->match, lab->specs, call->operand_count),
                &call->error)) &&
           (!lab->match.record ||
            check_recordings(call, lab, state && json_array_size(state->entries) > 0));
}

/* Returns how many bots could not start. */
static int warn_of_unranked(const json_t *players)
{
    int absent = 0;
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        const int admission =
            json_to_choice(report_field(player, "status"), NAMES(admission_names));
        absent += admission == ADMISSION_CANNOT_START;
        if (admission > ADMISSION_RANKED)
            text_line(stderr, "feint: %s is not ranked: %s", report_text(player, "name"),
                      standings_remark(player).text);
    }
    return absent;
}

static enum status play(struct call *call, struct state_file *state)
{
    struct lab lab;
    if (!read_tournament(call, state, &lab))
        return STATUS_BAD_INPUT;
    lab.match.heartbeat = meter_start(&lab.meter, "playing", true);
    json_t *tournament =
        tournament_play(&lab.match, lab.specs, call->operand_count, state, &call->error);
    meter_finish(&lab.meter);
    if (!tournament)
        return STATUS_FAILED;

    if (lab.format == FORMAT_JSON)
        json_print_line(stdout, json_incref(tournament));
    else if (lab.format == FORMAT_CSV)
        standings_print_csv(stdout, tournament);
    else if (lab.format == FORMAT_SVG)
        standings_print_svg(stdout, tournament);
    else
        standings_print_text(stdout, tournament);
    const int absent = warn_of_unranked(report_field(tournament, "players"));
    const enum status status = lab_conclude_series(call, tournament);
    if (status == STATUS_OK && absent > 0)
        error_format(&call->error, "%d bot%s could not start", absent, text_plural(absent));
    return absent > 0 ? STATUS_FAILED : status;
}

static enum status run(struct call *call)
{
    return lab_run_with_state(call, play);
}

const struct command tournament_command = {
    .name = "tournament",
    .operands = "A B C...",
    .fewest = 2,
    .most = ANY_NUMBER,
    .options = LAB_OPTIONS | WITH(RECORD) | WITH(STATE),
    .summary = "play a round robin, and fit ratings",
    .run = run,
};
