/*
 * What a match's choices cost, summed by the habit that made them. A choice's loss is the round's
 * value less the value of that action against the foe's best mix.
 */
#ifndef LAB_MATCH_COSTS_H
#define LAB_MATCH_COSTS_H

#include "play/duel_game.h"

/* Losses are whole millionths of a win, so that no sum depends on its order. */
enum { MILLIONTHS = 1000000 };

struct habit_cost {
    int64_t count;
    int64_t loss[ACTION_COUNT]; /* by the action that best play preferred */
};

/* Every field is an int64_t, so that these can be summed as arrays. */
struct player_costs {
    int64_t loss;
    struct habit_cost planned[MOST_METHODS][ORIGIN_FAILED], failed;
};

struct costs {
    struct player_costs player[SEATS]; /* A and B */
};

/* Adds a seat's choice in the round that was just played. */
void costs_add(struct player_costs *costs, const struct solution *solution,
               const struct duel_game *game, int seat);

#endif
