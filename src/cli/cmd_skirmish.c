#include "cli/screen.h"
#include "ui/menus/pickers.h"
#include "ui/skirmish/skirmish_screen.h"

static enum status run(struct call *call)
{
    const char *name = call->option[OPTION_VS];
    const struct scenario *scenario = NULL;
    struct library library;
    struct player_spec opponent;
    if (call->operand_count > 0) {
        scenario = call_scenario(call, call->operands[0], call->seed);
        if (!scenario ||
            !player_spec_human_side(&call->arena, &call->config, &library.human_side, &call->error))
            return STATUS_BAD_INPUT;
        name = name ? name : scenario->opponent;
    } else if (!library_load(&call->arena, &library, &call->error) ||
               !library_load_battles(&library, &call->error)) {
        return STATUS_BAD_INPUT;
    }
    struct ui *ui = !name || call_opponent(call, name, false, &opponent) ? screen_open(call) : NULL;
    if (!ui)
        return STATUS_BAD_INPUT;
    if (scenario)
        ui_skirmish(ui, scenario, &library.human_side, &opponent);
    else
        ui_pick_skirmish(ui, &library, name ? &opponent : NULL);
    return screen_close(call, ui);
}

const struct command skirmish_play_command = {
    .name = "skirmish",
    .operands = "[SCENARIO]",
    .most = 1,
    .options = WITH(VS),
    .summary = "play a skirmish",
    .run = run,
};
