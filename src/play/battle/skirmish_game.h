/*
 * One skirmish, a turn at a time, as those who play or watch it meet it. As in a duel the game
 * never calls the human: stepping it yields events, or says that it needs a command or is over.
 */
#ifndef PLAY_BATTLE_SKIRMISH_GAME_H
#define PLAY_BATTLE_SKIRMISH_GAME_H

#include "army/army.h"
#include "content/scenario/scenario.h"
#include "play/battle/directive.h"
#include "play/duel_game.h"

struct battle_stats;
struct skirmish_game;

/* All that a screen may show. It lasts as long as the game, and keeps up with it. */
struct viewpoint {
    const struct scenario *scenario;
    const struct view *view;
    const struct army *army[SIDES]; /* NULL for one that is hidden */
};

/* That of the human who is playing it. If there is none, it is a spectator's, and hides nothing. */
struct viewpoint skirmish_game_viewpoint(const struct skirmish_game *game);

/* After GAME_EVENTS, the views' events and the armies' reports are those of this step. */
enum game_step skirmish_game_step(struct skirmish_game *game);

/* Whether the command that it needs is no unit's turn: a human who would have no turn in a round,
 * with a captain stunned or fallen, is asked once in it, and answers with a directive. */
bool skirmish_game_wants_orders(const struct skirmish_game *game);

/* Whether the last step was a turn that a human gave. */
bool skirmish_game_took_by_hand(const struct skirmish_game *game);

/* The bot that lost it by breaking the protocol, or NULL. */
const struct player *skirmish_game_forfeiter(const struct skirmish_game *game);

/* Of a session's game that is over. Until then it would tell what the fog hides. */
const struct battle_stats *skirmish_game_battle_stats(const struct skirmish_game *game);

/* Gives the command for the actor. False if it is not legal. */
bool skirmish_game_submit(struct skirmish_game *game, const struct unit_command *command);

/* False if it makes no sense in this battle. */
bool skirmish_game_direct(struct skirmish_game *game, const struct directive *directive);

#endif
