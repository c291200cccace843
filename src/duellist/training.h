/*
 * Teaching a judge by self-play. It knows the rules and nothing else: it plays both seats, and in
 * each position moves its opinion towards what one round of its own lookahead finds there. Wins and
 * losses are the only reward, and spread back from the ends of the games.
 *
 * It runs on one thread, with no arithmetic but the four basic kinds, so one seed gives one judge.
 */
#ifndef DUELLIST_TRAINING_H
#define DUELLIST_TRAINING_H

#include "base/heartbeat.h"
#include "duellist/judge.h"

struct training {
    struct rules rules;
    uint64_t seed;
    int64_t positions; /* to learn from */
};

/* The judge lives in the arena. NULL if the work was stopped. */
const struct judge *training_run(struct arena *arena, const struct training *training,
                                 struct heartbeat heartbeat);

#endif
