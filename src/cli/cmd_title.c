#include "cli/screen.h"

static enum status run(struct call *call)
{
    struct library library;
    if (!library_load(&call->arena, &call->config, &library, &call->error))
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
    .summary = "the title menu",
    .run = run,
};
