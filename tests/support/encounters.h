/* Many generated encounters, for the tests and the benchmark. */
#ifndef SUPPORT_ENCOUNTERS_H
#define SUPPORT_ENCOUNTERS_H

#include "play/players/player.h"

struct encounter_counts {
    int games, wins, most_rounds;
    struct player_tally company, enemy;
};

/* `company` is a player, or "nearest": one that always attacks the nearest enemy. `changes` is a
 * list of scenario numbers, as in "scenario.sight=3,...", or NULL. Exits on an error. */
struct encounter_counts encounters_play(const char *company, const char *enemy, const char *changes,
                                        uint64_t seed, int games);

static inline double encounters_won(struct encounter_counts counts)
{
    return 100.0 * counts.wins / counts.games;
}

extern const char NO_PUSHES[];

#endif
