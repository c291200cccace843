#include "cli/lab.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "cli/output.h"
#include "lab/report/merge.h"

enum { USUAL_SPRT_GAMES = 1000000, LARGEST_ELO = 1000 };

static const char TRACE_PREFIX[] = "{\"game\": ";

static bool read_sprt(struct call *call, struct match *match)
{
    const char *text = call->option[OPTION_SPRT];
    if (!text)
        return true;
    struct sprt *sprt = ARENA_NEW(&call->arena, struct sprt, 1);
    sprt->elo1 = NAN;
    match->sprt = sprt;
    match->games = call->option[OPTION_GAMES] ? match->games : USUAL_SPRT_GAMES;
    return (lab_read_numbers(text, &sprt->elo0, &sprt->elo1) && -LARGEST_ELO <= sprt->elo0 &&
            sprt->elo0 < sprt->elo1 && sprt->elo1 <= LARGEST_ELO) ||
           error_set(&call->error,
                     "--sprt is '%.*s'; expected two Elo differences from %d to %d, the lower "
                     "first, such as 0,10",
                     CLIP(text, 80), -LARGEST_ELO, LARGEST_ELO);
}

static bool read_shard(struct call *call, struct match *match)
{
    const char *text = call->option[OPTION_SHARD];
    if (!text)
        return true;
    char *copy = arena_copy(&call->arena, text), *slash = strchr(copy, '/');
    int64_t index, count;
    if (slash)
        *slash = '\0';
    if (!slash || !text_to_integer(copy, &index) || !text_to_integer(slash + 1, &count) ||
        index < 1 || index > count || count > MOST_SHARDS)
        return error_set(&call->error,
                         "--shard is '%.*s'; expected I/N, with I from 1 to N and N up to %d",
                         CLIP(text, 80), MOST_SHARDS);
    match->shard = (struct shard){(int)index, (int)count};
    return call->option[OPTION_SEED] ||
           error_set(&call->error, "--shard needs --seed, so that all shards play one match");
}

static bool open_outputs(struct call *call, struct match *match)
{
    const char *trace = call->option[OPTION_TRACE];
    match->record = call->option[OPTION_RECORD];
    if ((trace && !output_check(call, OPTION_TRACE, trace, TRACE_PREFIX)) ||
        (match->record && !output_check_recordings(call, match, false)))
        return false;
    return !trace || output_open_trace(call, match, trace);
}

static bool read_match(struct call *call, struct lab *lab)
{
    struct match *match = &lab->match;
    if (!lab_read(call, lab_operands(call, 0), FORMAT_CSV, lab) ||
        !call_exclusive(call, OPTION_SPRT, OPTION_SHARD) ||
        !call_exclusive(call, OPTION_GAME, OPTION_SHARD) ||
        !call_exclusive(call, OPTION_GAME, OPTION_SPRT) ||
        !call_integer(call, OPTION_GAME, 0, MOST_GAMES, &match->first_game) ||
        !read_sprt(call, match) || !read_shard(call, match))
        return false;
    if (call->option[OPTION_GAME])
        match->games = 1;
    if (call->option[OPTION_EXPLAIN])
        match->explain = lab->format == FORMAT_TEXT ? stdout : stderr;
    return open_outputs(call, match);
}

enum status cmd_match_run(struct call *call, struct costs *costs)
{
    struct lab lab;
    if (!read_match(call, &lab))
        return STATUS_BAD_INPUT;

    struct match_result result;
    lab.match.costs = costs;
    lab.match.heartbeat = meter_start(&lab.meter, "playing", !lab.match.explain);
    bool played = match_play(&lab.match, &result, &call->error);
    meter_finish(&lab.meter);
    if (lab.match.trace && fclose(lab.match.trace) != 0 && played)
        played = error_set(&call->error, "cannot write the trace: %s", strerror(errno));
    if (!played)
        return STATUS_FAILED;

    for (int side = 0; side < SEATS; side++)
        if (result.complaint[side].why.text[0])
            text_line(stderr, "feint: %c first forfeited in game %lld: %s", "AB"[side],
                      (long long)result.complaint[side].game, result.complaint[side].why.text);
    for (int side = 0; side < SEATS; side++)
        if (result.tally.unplayed[side] > 0)
            text_line(stderr, "feint: %c was dropped for timing out, and forfeited the rest",
                      "AB"[side]);
    json_t *report = report_new(&lab.match, &result);
    const enum status status = lab_conclude(call, &lab, report);
    json_decref(report);
    return status;
}

static enum status run(struct call *call)
{
    return cmd_match_run(call, NULL);
}

const struct command match_command = {
    .name = "match",
    .operands = "A B",
    .fewest = 2,
    .most = 2,
    .options = MATCH_OPTIONS,
    .summary = "play AI against AI, without a screen",
    .run = run,
};
