#include <string.h>

#include "cli/screen.h"
#include "record/playback.h"
#include "ui/duel/duel_transcript.h"
#include "ui/menus/spectate.h"
#include "ui/skirmish/skirmish_transcript.h"

enum { MOST_COLUMNS = 300, MOST_ROWS = 100 };

enum output { OUTPUT_TEXT, OUTPUT_CAST, OUTPUT_SCREEN };

static void print_summary(const struct session *session)
{
    const struct matchup *matchup = &session->matchup;
    const struct view *battle =
        matchup->scenario ? skirmish_game_viewpoint(session->skirmish).view : NULL;
    const enum verdict verdict = battle ? battle->verdict : session->duel.verdict;
    const int rounds = battle ? battle->round : session->duel.duel.round - 1;
    char result[300];
    if (verdict < VERDICT_DRAW)
        TEXT_FORMAT(result, "%.*s won", CLIP(matchup->spec[verdict]->name, 200));
    else
        TEXT_FORMAT(result, "%s", verdict == VERDICT_DRAW ? "a draw" : "unfinished");
    text_line(stdout, "%s: ok: %s vs %s, %s, %d round%s, %s%s", session->recording->path,
              matchup->spec[0]->name, matchup->spec[1]->name,
              matchup->scenario ? matchup->scenario->id : "a duel", rounds, text_plural(rounds),
              result, session->recording->end.torn ? "; its last line was cut short" : "");
}

static bool read_output(struct call *call, enum output *output)
{
    static const char *const formats[] = {"text", "cast"};
    const char *format = call->option[OPTION_FORMAT];
    const int found = format ? names_find(NAMES(formats), format) : OUTPUT_SCREEN;
    if (found < 0)
        return error_unknown(&call->error, "format", format, NAMES(formats));
    *output = (enum output)found;
    return call_exclusive(call, OPTION_VERIFY, OPTION_FORMAT) &&
           (!call->option[OPTION_SIZE] || *output == OUTPUT_CAST ||
            error_set(&call->error, "--size is for a cast; expected --format cast"));
}

static bool read_size(struct call *call, struct cast_spec *spec)
{
    const char *text = call->option[OPTION_SIZE];
    int64_t columns = LEAST_COLUMNS, rows = LEAST_ROWS;
    char *copy = arena_copy(&call->arena, text ? text : ""), *times = strpbrk(copy, "xX");
    if (times)
        *times = '\0';
    if (text && !(times && text_to_integer(copy, &columns) && text_to_integer(times + 1, &rows) &&
                  columns >= LEAST_COLUMNS && columns <= MOST_COLUMNS && rows >= LEAST_ROWS &&
                  rows <= MOST_ROWS))
        return error_set(&call->error, "--size is '%.*s'; expected from %dx%d to %dx%d",
                         CLIP(text, 80), LEAST_COLUMNS, LEAST_ROWS, MOST_COLUMNS, MOST_ROWS);
    spec->columns = (int)columns;
    spec->rows = (int)rows;
    return true;
}

static enum status write_cast(struct call *call, struct session *session)
{
    const struct matchup *matchup = &session->matchup;
    struct cast_spec spec = {
        stdout, .title = arena_format(&call->arena, "Feint: %s vs %s, %s", matchup->spec[0]->name,
                                      matchup->spec[1]->name,
                                      matchup->scenario ? matchup->scenario->name : "a duel")};
    if (!read_size(call, &spec) || !call_jobs(call, &call->oracle.jobs))
        return STATUS_BAD_INPUT;
    struct ui *ui = ui_open_cast(&call->config, &call->oracle, &spec, &call->error);
    if (!ui)
        return STATUS_FAILED;
    ui_replay(ui, session);
    ui_close(ui);
    return STATUS_OK;
}

static enum status view(struct call *call, struct session *session)
{
    enum output output;
    if (!read_output(call, &output) || !playback_verify(session, &call->error))
        return STATUS_BAD_INPUT;
    if (call->option[OPTION_VERIFY]) {
        print_summary(session);
        return STATUS_OK;
    }
    if (output == OUTPUT_TEXT) {
        (session->matchup.scenario ? skirmish_transcript : duel_transcript)(stdout, session);
        return STATUS_OK;
    }
    if (output == OUTPUT_CAST)
        return write_cast(call, session);
    struct ui *ui = screen_open(call);
    if (!ui)
        return STATUS_BAD_INPUT;
    ui_replay(ui, session);
    return screen_close(call, ui);
}

static enum status run(struct call *call)
{
    struct session *session = session_open(call->operands[0], &call->error);
    const enum status status = session ? view(call, session) : STATUS_BAD_INPUT;
    session_free(session);
    return status;
}

const struct command replay_command = {
    .name = "replay",
    .operands = "FILE",
    .fewest = 1,
    .most = 1,
    .options = WITH(VERIFY) | WITH(FORMAT) | WITH(SIZE),
    .config_optional = true,
    .summary = "view a recording, check it, or print it to share",
    .run = run,
};
