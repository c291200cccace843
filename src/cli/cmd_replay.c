#include "cli/screen.h"
#include "record/playback.h"
#include "ui/menus/spectate.h"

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

static enum status view(struct call *call, struct session *session)
{
    if (!playback_verify(session, &call->error))
        return STATUS_BAD_INPUT;
    if (call->option[OPTION_VERIFY]) {
        print_summary(session);
        return STATUS_OK;
    }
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
    .options = WITH(VERIFY),
    .config_optional = true,
    .summary = "view a recording, or check it",
    .run = run,
};
