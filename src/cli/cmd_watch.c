#include "cli/screen.h"
#include "content/generator/generator.h"
#include "ui/menus/spectate.h"

static enum status run(struct call *call)
{
    const char *name = call->option[OPTION_SCENARIO];
    struct player_spec specs[SEATS];
    struct matchup matchup = {
        {&specs[0], &specs[1]}, NULL, config_settings(&call->config).rules, call->seed, .game = 0};
    int64_t game = 0;
    if (!call_integer(call, OPTION_GAME, 0, MOST_GAMES, &game))
        return STATUS_BAD_INPUT;
    /* As in a match, a pair of games shares its dice, and the second has the sides swapped. */
    matchup.game = call_dice_number(call, game);
    const int swap = !call->option[OPTION_NO_SWAP] && game % 2;
    const uint64_t field = generator_seed(call->seed, matchup.game);
    if (name && !(matchup.scenario = call_scenario(call, name, field)))
        return STATUS_BAD_INPUT;
    for (int side = 0; side < SEATS; side++)
        if (!call_player(call, call->operands[side], scenario_kind(matchup.scenario),
                         &specs[side ^ swap]))
            return STATUS_BAD_INPUT;
    if (!player_specs_can_duel(matchup.spec, &call->error))
        return STATUS_BAD_INPUT;
    struct ui *ui = screen_open(call);
    if (!ui)
        return STATUS_BAD_INPUT;
    ui->games++;
    ui_watch(ui, &matchup);
    return screen_close(call, ui);
}

const struct command watch_command = {
    .name = "watch",
    .operands = "A B",
    .fewest = 2,
    .most = 2,
    .options = WITH(SCENARIO) | WITH(GAME) | WITH(NO_SWAP),
    .summary = "watch two AIs",
    .run = run,
};
