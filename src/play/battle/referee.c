#include "play/battle/referee.h"

#include <assert.h>

#include "play/battle/drills.h"
#include "play/bot/skirmish_bot.h"

void skirmish_game_start(struct skirmish_game *game, const struct scenario *scenario,
                         const struct rules *rules, enum edition edition, struct dice dice,
                         int64_t number, struct pathfinder *pathfinder, struct player *side_0,
                         struct player *side_1)
{
    *game = (struct skirmish_game){.scenario = scenario, .commanded = NOBODY};
    skirmish_init(&game->battle, &scenario->setup, rules, edition, dice);
    for (int side = 0; side < SIDES; side++) {
        struct player *player = side ? side_1 : side_0;
        const struct view *view = &game->battle.view[side];
        side_start(&game->side[side], player, scenario, view, dice, pathfinder);
        if (player->bot)
            skirmish_bot_begin(player->bot, &game->side[side].army, rules, number, dice);
    }
}

void skirmish_game_free(struct skirmish_game *game)
{
    for (int side = 0; side < SIDES; side++)
        side_free(&game->side[side]);
    battle_stats_free(game->stats);
    skirmish_free(&game->battle);
}

struct viewpoint skirmish_game_viewpoint(const struct skirmish_game *game)
{
    for (int side = 0; side < SIDES && !game->is_replay; side++) {
        if (game->side[side].player->spec->kind == PLAYER_HUMAN) {
            struct viewpoint viewpoint = {game->scenario, .view = &game->battle.view[side]};
            viewpoint.army[side] = &game->side[side].army;
            viewpoint.warband[!side] = game->side[!side].warband;
            return viewpoint;
        }
    }
    return (struct viewpoint){game->scenario,
                              &game->battle.truth,
                              {&game->side[0].army, &game->side[1].army},
                              {game->side[0].warband, game->side[1].warband}};
}

bool skirmish_game_wants_orders(const struct skirmish_game *game)
{
    return game->wants_orders;
}

bool skirmish_game_took_by_hand(const struct skirmish_game *game)
{
    return game->commanded != NOBODY && game->by_hand;
}

const struct player *skirmish_game_forfeiter(const struct skirmish_game *game)
{
    const struct view *truth = &game->battle.truth;
    return truth->verdict != VERDICT_OPEN && truth->ending == ENDING_FORFEIT
               ? game->side[truth->verdict == VERDICT_SEAT_0].player
               : NULL;
}

const struct battle_stats *skirmish_game_battle_stats(const struct skirmish_game *game)
{
    assert(game->stats && game->battle.truth.verdict != VERDICT_OPEN);
    return game->stats;
}

bool skirmish_game_submit(struct skirmish_game *game, const struct unit_command *command)
{
    if (!skirmish_allows(&game->battle, command))
        return false;
    game->command = *command;
    game->has_command = true;
    return true;
}

bool skirmish_game_direct(struct skirmish_game *game, const struct directive *directive)
{
    if (!side_direct(&game->side[directive->side], directive))
        return false;
    if (directive->kind == DIRECT_DELEGATE || directive->kind == DIRECT_PROCEED)
        game->wants_orders = false;
    if (directive->kind == DIRECT_DELEGATE && directive->on)
        game->was_delegated = true;
    if (game->journal.directive)
        game->journal.directive(game->journal.context, game, directive);
    return true;
}

/* Gets the actor's command; returns false if the side forfeits. A brain is asked even when the
 * command was submitted, as in a replay, so that it forms the same habits. A unit that was handed
 * to the AI after it had moved only waits. */
static bool ask(struct skirmish_game *game, struct side *side)
{
    const struct view *truth = &game->battle.truth;
    const bool has_moved = truth->has_moved;
    struct unit_command command = {.verb = VERB_WAIT, .aim = truth->units[truth->actor].at};
    game->by_mind = !has_moved && side->player->spec->brain;
    if (!has_moved && (game->by_mind || !game->has_command) && !side_choose(side, &command))
        return false;
    if (!game->has_command)
        game->command = command;
    return true;
}

static enum game_step take_turn(struct skirmish_game *game)
{
    struct skirmish *battle = &game->battle;
    const int id = battle->truth.actor;
    struct side *side = &game->side[battle->truth.units[id].side];
    game->by_mind = false;
    game->by_hand = side_is_by_hand(side, id);
    if (game->by_hand && !game->has_command)
        return GAME_NEEDS_COMMAND;
    if (!game->by_hand && !ask(game, side)) {
        skirmish_forfeit(battle);
        return GAME_EVENTS;
    }

    skirmish_command(battle, &game->command);
    game->has_command = false;
    game->commanded = id;
    if (game->by_hand)
        side->last_input_round = battle->truth.round;
    if (game->by_mind && !side->warband)
        drills_add_to_dossier(game, id);
    if (battle->truth.actor == NOBODY)
        side_end_turn(side, id, game->command.verb);
    return GAME_EVENTS;
}

enum game_step skirmish_game_step(struct skirmish_game *game)
{
    struct skirmish *battle = &game->battle;
    const int round = battle->truth.round;
    game->commanded = NOBODY;
    if (battle->truth.verdict != VERDICT_OPEN)
        return GAME_OVER;
    if (game->wants_orders)
        return GAME_NEEDS_COMMAND;
    if (battle->truth.actor == NOBODY)
        skirmish_advance(battle);
    else if (take_turn(game) == GAME_NEEDS_COMMAND)
        return GAME_NEEDS_COMMAND;
    for (int side = 0; side < SIDES; side++) {
        side_update_army(&game->side[side]);
        if (side_needs_prompt(&game->side[side])) {
            game->side[side].last_input_round = battle->truth.round;
            game->wants_orders = true;
        }
    }
    if (battle->truth.round > round)
        drills_declare_tells(game);
    for (int side = 0; side < SIDES; side++)
        if (game->side[side].player->bot)
            skirmish_bot_send_events(game->side[side].player->bot, &game->side[side].army);
    game->steps++;
    if (game->stats)
        battle_stats_update(game->stats, &battle->truth);
    if (game->journal.step)
        game->journal.step(game->journal.context, game);
    return GAME_EVENTS;
}
