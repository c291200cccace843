/* All that is settled before a game's first move, and enough to play it again. All is borrowed. */
#ifndef GAME_MATCHUP_H
#define GAME_MATCHUP_H

#include "game/entrant.h"
#include "load/scenario.h"

struct matchup {
    const struct entrant *entrant[SEATS];
    const struct scenario *scenario; /* NULL for a duel */
    struct rules rules;
    uint64_t seed, game; /* its dice are dice_for() these */
};

#endif
