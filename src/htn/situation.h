/* What a game gives a mind at each decision: the current state, and callbacks to plan with. */
#ifndef HTN_SITUATION_H
#define HTN_SITUATION_H

#include "htn/network.h"

/* The result of lookahead: the candidate first steps, their scores, and how often to play each. */
struct foresight {
    int count;
    int horizon; /* how many steps ahead the scores look */
    step_id step[MOST_TASK_METHODS];
    double score[MOST_TASK_METHODS], share[MOST_TASK_METHODS];
};

/* Each function is given the world's context, and may be NULL. */
struct situation {
    struct world world;
    const void *state;
    /* Plays out a link as it might really go; false if there is then nothing left to decide.
     * Without it, the steps are applied as they are in a plan. */
    bool (*imagine)(const void *context, void *state, const struct link *link, struct rng *rng);
    /* Fills in the scores and shares of the steps. Without it, methods go by order or weight. */
    void (*foresee)(const void *context, const void *state, struct foresight *foresight);
    /* Whether a stored step, legal now, is good enough to repeat. Without it, every one is. */
    bool (*approves)(const void *context, const void *state, step_id step);
    step_id last_resort; /* always legal */
};

#endif
