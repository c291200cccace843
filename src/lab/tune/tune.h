/*
 * Tuning: a search for the parameter values with which a match's player A does best against B, and
 * then a test of them against A's original values, on dice that the search never saw.
 */
#ifndef LAB_TUNE_TUNE_H
#define LAB_TUNE_TUNE_H

#include "lab/report/state_file.h"
#include "lab/tune/params.h"
#include "play/json.h"

struct tuned {
    const struct node *changes; /* to A: the best that was found */
    int64_t searched;           /* games; none if it was stopped in its first round */
    uint64_t test_seed;
    int64_t tested;    /* games for each of the two brains; none if interrupted */
    double score, was; /* in the test, of the tuned brain and the original */
    double gain_error; /* half the width of a 95% interval for their difference */
    int64_t forfeits;  /* by B */
    bool interrupted;
};

/* Returns the smallest valid `match->games`, which covers both the search and the test. */
int64_t tune_fewest_games(const struct match *match);

/* Returns the set-up for a tuning's state file. `specs` are the match's two players. */
json_t *tune_setup(const struct match *match, const struct player_spec *specs,
                   const struct params *params);

/* The match must have an `interruption`. A `state` keeps the scores of all trials, so a tuning is
 * taken up again by running it from the start, and playing only those that the state lacks. */
bool tune_play(struct arena *arena, const struct match *match, const struct params *params,
               struct state_file *state, struct tuned *tuned, struct error *error);

#endif
