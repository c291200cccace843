/* Many duels between two players, with the counts by which the foes are judged. */
#ifndef SUPPORT_DUELS_H
#define SUPPORT_DUELS_H

#include "play/duel_game.h"

/* All but the games and the rounds are A's. */
struct duel_counts {
    int64_t games, half_points, rounds;
    int64_t choices, without_tell, with_two_steps;
    int64_t feints, combos, foe_feints, foe_combos;
};

/* A and B change seats from game to game. */
struct duel_counts duels_play(const struct player_spec *a, const struct player_spec *b,
                              uint64_t seed, int games);

static inline double duels_score(const struct duel_counts *counts)
{
    return share_of(counts->half_points, 2 * counts->games);
}

void duels_add(struct duel_counts *sum, const struct duel_counts *more);

/* The best scores that a script of up to four actions, repeated, makes with that fighter. */
struct cycle_scores {
    double on_average, on_one_foe;
};
struct cycle_scores duels_best_cycles(const struct brain_file *const *foes, int count,
                                      const struct fighter_file *fighter, uint64_t seed);

#endif
