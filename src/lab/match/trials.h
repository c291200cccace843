/*
 * Trials: many variants of a match's player A, each playing a few of the match's games. Threads
 * take whole trials, and what one scores depends on nothing else, so neither does any result.
 */
#ifndef LAB_MATCH_TRIALS_H
#define LAB_MATCH_TRIALS_H

#include "lab/match/match.h"

struct trial {
    const struct node *changes; /* to A, as player_spec_change() takes them; or NULL */
    struct game_range games;
    int64_t half_points; /* scored by A */
    int64_t forfeits;    /* by B */
};

/* Keeps a worker for each job, so that a bot is started only once on each. */
struct trial_pool;

/* The match's oracle must have its solution, if B needs one. */
struct trial_pool *trial_pool_new(const struct match *match);
void trial_pool_free(struct trial_pool *pool);

/* Plays the trials, reporting progress. After an interruption their results are invalid. */
bool trials_play(struct trial_pool *pool, struct trial *trials, int count,
                 struct heartbeat heartbeat, struct error *error);

#endif
