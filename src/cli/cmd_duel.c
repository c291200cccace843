#include "cli/screen.h"

static enum status run(struct call *call)
{
    const char *name = call->option[OPTION_VS] ? call->option[OPTION_VS] : "recruit";
    struct entrant opponent;
    if (!call_player(call, name, true, &opponent))
        return STATUS_BAD_INPUT;
    struct ui *ui = screen_open(call);
    if (!ui)
        return STATUS_BAD_INPUT;
    ui_duel(ui, &opponent);
    return screen_close(call, ui);
}

const struct command duel_command = {
    .name = "duel",
    .operands = "",
    .options = WITH(VS),
    .summary = "play a duel",
    .run = run,
};
