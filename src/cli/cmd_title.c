#include "cli/screen.h"
#include "record/saves.h"
#include "ui/menus/pickers.h"

/* --plain has no menu: it resumes the latest duel outside the gauntlet, or starts a new one. */
static enum status run_plain(struct call *call)
{
    const struct saves saves = saves_list(&call->arena, SAVES_UNFINISHED);
    for (int i = 0; i < saves.count; i++) {
        struct session *session = flow_resume(saves.entries[i].path, &call->error);
        if (!session)
            text_line(stderr, "%s", call->error.text);
        else if (!session->matchup.scenario && !session->matchup.standing.gauntlet)
            return plain_run(call, session);
        flow_end(session);
    }
    return duel_command.run(call);
}

static enum status run(struct call *call)
{
    if (call->option[OPTION_PLAIN])
        return run_plain(call);
    struct library library;
    if (!library_load(&call->arena, &library, &call->error))
        return STATUS_BAD_INPUT;
    struct ui *ui = screen_open(call);
    if (!ui)
        return STATUS_BAD_INPUT;
    ui_title(ui, &library);
    return screen_close(call, ui);
}

const struct command title_command = {
    .name = "",
    .operands = "",
    .options = WITH(PLAIN),
    .config_optional = true,
    .summary = "the title menu",
    .run = run,
};
