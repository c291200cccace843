/*
 * The inside of a skirmish game: the true battle, and both sides. It is for those who start games
 * and keep their record. No screen and no AI may include it; they have skirmish_game.h and a view.
 */
#ifndef PLAY_BATTLE_REFEREE_H
#define PLAY_BATTLE_REFEREE_H

#include "play/battle/battle_stats.h"
#include "play/battle/side.h"
#include "play/battle/skirmish_game.h"
#include "play/journal.h"
#include "skirmish/skirmish.h"

/* It points into itself, so it stays where it was started. */
struct skirmish_game {
    const struct scenario *scenario;
    struct skirmish battle;
    struct side side[SIDES];
    struct journal journal;
    struct battle_stats *stats; /* or NULL; it goes with the game */
    bool is_replay;             /* nobody is playing it now, so there is nothing to hide */

    int steps; /* that have yielded events */
    bool has_command;
    struct unit_command command; /* that was submitted, or last carried out */
    int commanded;               /* whose it was, if the last step carried one out; or NOBODY */
    bool by_mind;                /* and whether the unit's mind was asked */
    bool by_hand;                /* or a human gave it */
    bool wants_orders;
    bool was_delegated; /* a human has handed its side to the AI, at any time */
};

/* The pathfinder is of the scenario's map. It and the players are borrowed. */
void skirmish_game_start(struct skirmish_game *game, const struct scenario *scenario,
                         const struct rules *rules, enum edition edition, struct dice dice,
                         int64_t number, struct pathfinder *pathfinder, struct player *side_0,
                         struct player *side_1);
void skirmish_game_free(struct skirmish_game *game);

#endif
