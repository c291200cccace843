/*
 * The internals of a skirmish game: the battle without fog, and both sides. It is for code that
 * starts or records games. No screen or AI may include it; they use skirmish_game.h and a view.
 */
#ifndef PLAY_BATTLE_REFEREE_H
#define PLAY_BATTLE_REFEREE_H

#include "play/battle/battle_stats.h"
#include "play/battle/side.h"
#include "play/battle/skirmish_game.h"
#include "play/journal.h"
#include "skirmish/skirmish.h"

/* Holds pointers into itself, so it must not be moved after skirmish_game_start(). */
struct skirmish_game {
    const struct scenario *scenario;
    struct skirmish battle;
    struct side side[SIDES];
    struct journal journal;
    struct battle_stats *stats; /* or NULL; freed with the game */
    bool is_replay;             /* nobody is playing it now, so there is nothing to hide */

    int steps; /* how many steps have returned GAME_EVENTS */
    bool has_command;
    struct unit_command command; /* the one submitted, or else the last carried out */
    int commanded;               /* the unit whose command the last step ran, or NOBODY */
    bool by_mind;                /* that unit's mind was asked */
    bool by_hand;                /* a human gave that command */
    bool wants_orders;
    bool was_delegated; /* a human has handed its side to the AI, at any time */
};

/* Borrows the players, and the pathfinder for the scenario's map. Bots are sent `number`. */
void skirmish_game_start(struct skirmish_game *game, const struct scenario *scenario,
                         const struct rules *rules, enum edition edition, struct dice dice,
                         int64_t number, struct pathfinder *pathfinder, struct player *side_0,
                         struct player *side_1);
void skirmish_game_free(struct skirmish_game *game);

#endif
