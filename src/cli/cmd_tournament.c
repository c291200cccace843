#include "cli/lab.h"
#include "lab/series/tournament.h"

static enum status run(struct call *call)
{
    struct lab lab;
    if (call->operand_count > MOST_RATED)
        return call_refuse(call, "too many players; the limit is %d", MOST_RATED);
    if (!lab_read(call, lab_operands(call, 0), FORMAT_SVG, &lab))
        return STATUS_BAD_INPUT;

    lab.match.heartbeat = meter_start(&lab.meter, "playing", true);
    json_t *tournament = tournament_play(&lab.match, lab.specs, call->operand_count, &call->error);
    meter_finish(&lab.meter);
    if (!tournament)
        return STATUS_FAILED;
    if (lab.format == FORMAT_JSON)
        json_print_line(stdout, json_incref(tournament));
    else if (lab.format == FORMAT_CSV)
        tournament_print_csv(stdout, tournament);
    else if (lab.format == FORMAT_SVG)
        tournament_print_svg(stdout, tournament);
    else
        tournament_print_text(stdout, tournament);
    return lab_conclude_series(call, tournament);
}

const struct command tournament_command = {
    .name = "tournament",
    .operands = "A B C...",
    .fewest = 2,
    .most = ANY_NUMBER,
    .options = LAB_OPTIONS,
    .summary = "play a round robin, and fit ratings",
    .run = run,
};
