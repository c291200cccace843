#include <errno.h>
#include <string.h>

#include "cli/command.h"
#include "lab/report.h"

static const int64_t MOST_GAMES = 1000000000000;

static enum status run(struct call *call)
{
    struct entrant entrants[SEATS];
    struct match match = {
        {&entrants[0], &entrants[1]}, config_settings(&call->config), call->seed, .games = 1000};
    enum format format = FORMAT_TEXT;
    if (!call_format(call, FORMAT_JSON, &format) ||
        !call_integer(call, OPTION_GAMES, 1, MOST_GAMES, &match.games) ||
        !call_integer(call, OPTION_GAME, 0, MOST_GAMES, &match.first_game))
        return STATUS_BAD_INPUT;
    for (int side = 0; side < SEATS; side++)
        if (!entrant_parse(&call->arena, call->operands[side], &call->config, &entrants[side],
                           &call->error))
            return STATUS_BAD_INPUT;
    if (call->option[OPTION_GAME])
        match.games = 1;
    if (call->option[OPTION_EXPLAIN])
        match.explain = format == FORMAT_TEXT ? stdout : stderr;
    if (call->option[OPTION_TRACE] && !(match.trace = fopen(call->option[OPTION_TRACE], "w"))) {
        error_format(&call->error, "%s: cannot write it: %s", call->option[OPTION_TRACE],
                     strerror(errno));
        return STATUS_BAD_INPUT;
    }

    struct match_result result;
    const bool ok = match_play(&match, &result, &call->error);
    if (match.trace)
        fclose(match.trace);
    if (!ok)
        return STATUS_FAILED;
    json_t *report = report_new(&match, &result);
    if (format == FORMAT_JSON)
        json_print_line(stdout, json_incref(report));
    else
        report_print_text(stdout, report);
    json_decref(report);
    return STATUS_OK;
}

const struct command match_command = {
    .name = "match",
    .operands = "A B",
    .fewest = 2,
    .most = 2,
    .options = WITH(GAMES) | WITH(GAME) | WITH(FORMAT) | WITH(TRACE) | WITH(EXPLAIN),
    .summary = "play AI against AI, without a screen",
    .run = run,
};
