#include "cli/screen.h"
#include "ui/duel/bout.h"

static enum status run(struct call *call)
{
    struct player_spec opponent;
    if (!call_opponent(call, "recruit", true, &opponent))
        return STATUS_BAD_INPUT;
    if (call->option[OPTION_PLAIN])
        return plain_run(call,
                         flow_begin(&(struct matchup){.spec = {&HUMAN, &opponent},
                                                      .rules = config_settings(&call->config).rules,
                                                      .seed = call->seed}));
    struct ui *ui = screen_open(call);
    if (!ui)
        return STATUS_BAD_INPUT;
    ui_duel(ui, &opponent);
    return screen_close(call, ui);
}

const struct command duel_command = {
    .name = "duel",
    .operands = "",
    .options = WITH(VS) | WITH(PLAIN),
    .summary = "play a duel",
    .run = run,
};
