#include "cli/screen.h"
#include "ui/duel/bout.h"

static enum status run(struct call *call)
{
    struct player_spec human, opponent;
    if (!call_opponent(call, "recruit", BATTLE_DUEL, &opponent) ||
        !call_human(call, &opponent, &human))
        return STATUS_BAD_INPUT;
    if (call->option[OPTION_PLAIN])
        return plain_run(call,
                         flow_begin(&(struct matchup){.spec = {&human, &opponent},
                                                      .rules = config_settings(&call->config).rules,
                                                      .seed = call->seed}));
    struct ui *ui = screen_open(call);
    if (!ui)
        return STATUS_BAD_INPUT;
    bout_begin(ui, &human, &opponent, false);
    return screen_close(call, ui);
}

const struct command duel_command = {
    .name = "duel",
    .operands = "",
    .options = WITH(VS) | WITH(FIGHTER) | WITH(PLAIN),
    .summary = "play a duel",
    .run = run,
};
