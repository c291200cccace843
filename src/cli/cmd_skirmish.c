#include "cli/screen.h"
#include "ui/menus/pickers.h"
#include "ui/skirmish/board/plain_board.h"
#include "ui/skirmish/skirmish_screen.h"

static enum status play_plain(struct call *call, const struct scenario *scenario,
                              const struct player_spec *human, const char *name)
{
    struct player_spec opponent;
    if (!scenario || !scenario->setup.is_encounter) {
        error_format(&call->error, "only an encounter can be played as lines of text; expected "
                                   "one, such as generated:encounter");
        return STATUS_BAD_INPUT;
    }
    if (!call_opponent(call, name, BATTLE_ENCOUNTER, &opponent))
        return STATUS_BAD_INPUT;
    struct session *session = flow_begin(&(struct matchup){
        {human, &opponent}, scenario, config_settings(&call->config).rules, .seed = call->seed});
    plain_board_play(session, stdin, stdout);
    flow_end(session);
    return STATUS_OK;
}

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
    if (call->option[OPTION_PLAIN])
        return play_plain(call, scenario, &library.human_side, name);
    struct ui *ui =
        !name || call_opponent(call, name, scenario ? scenario_kind(scenario) : BATTLE_SKIRMISH,
                               &opponent)
            ? screen_open(call)
            : NULL;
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
    .options = WITH(VS) | WITH(PLAIN),
    .summary = "play a skirmish",
    .run = run,
};
