/*
 * Before its first match in a tournament, each bot must finish one game against `random`. Tryouts
 * run beside the matches of those who have passed, so that nobody waits for a bot that hangs.
 */
#ifndef LAB_SERIES_TRYOUT_H
#define LAB_SERIES_TRYOUT_H

#include "lab/match/match.h"

enum admission { ADMISSION_PENDING, ADMISSION_RANKED, ADMISSION_DROPPED, ADMISSION_CANNOT_START };

extern const char *const admission_names[ADMISSION_CANNOT_START + 1];

/* Whether a player is in the tournament; and if not, the forfeits that put it out. */
struct tryout {
    enum admission admission;
    int64_t forfeits[FORFEIT_REASONS];
    struct error why; /* of the first */
};

struct tryouts;

/* Begins on the players whose `known` admission is pending. `match` gives the kind of game. */
struct tryouts *tryouts_start(const struct match *match, const struct player_spec *specs,
                              const struct tryout *known, int count);

/* Returns NULL until that player's tryout is over. */
const struct tryout *tryouts_result(const struct tryouts *tryouts, int player);

/* Stops those that are still going on. */
void tryouts_free(struct tryouts *tryouts);

#endif
