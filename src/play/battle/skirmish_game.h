/*
 * One skirmish, a turn at a time, as its players and spectators see it. As in a duel the game never
 * calls the human: stepping it yields events, or says that it needs a command or is over.
 */
#ifndef PLAY_BATTLE_SKIRMISH_GAME_H
#define PLAY_BATTLE_SKIRMISH_GAME_H

#include "army/army.h"
#include "army/plays/warband.h"
#include "content/scenario/scenario.h"
#include "play/battle/directive.h"
#include "play/duel_game.h"

struct battle_stats;
struct skirmish_game;

/* All that a screen may show. Its pointers stay valid and current for as long as the game lasts. */
struct viewpoint {
    const struct scenario *scenario;
    const struct view *view;
    const struct army *army[SIDES];       /* NULL for one that is hidden */
    const struct warband *warband[SIDES]; /* NULL for a side that runs no plays */
};

/* The human player's viewpoint; or, if no human is playing, a spectator's, which hides nothing. */
struct viewpoint skirmish_game_viewpoint(const struct skirmish_game *game);

/* After GAME_EVENTS, the views' events and the armies' reports are those of this step. */
enum game_step skirmish_game_step(struct skirmish_game *game);

/* Whether GAME_NEEDS_COMMAND is asking for a directive, not a unit's turn. That happens once in a
 * round in which the human has no unit to move, as when the captain is stunned or dead. */
bool skirmish_game_wants_orders(const struct skirmish_game *game);

/* Whether the last step was a turn that a human gave. */
bool skirmish_game_took_by_hand(const struct skirmish_game *game);

/* The bot that forfeited by breaking the protocol, or NULL. */
const struct player *skirmish_game_forfeiter(const struct skirmish_game *game);

/* Only for a session's game, and once it is over: until then they would reveal what fog hides. */
const struct battle_stats *skirmish_game_battle_stats(const struct skirmish_game *game);

/* Gives the command for the actor. False if it is not legal. */
bool skirmish_game_submit(struct skirmish_game *game, const struct unit_command *command);

/* Applies and records a human's directive. Returns false if it is not valid in this battle. */
bool skirmish_game_direct(struct skirmish_game *game, const struct directive *directive);

#endif
