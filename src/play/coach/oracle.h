/*
 * Where a run of the program gets solved duels: from memory, or the cache, or by solving. Nothing
 * is solved until something asks, or says that it may. It is used from one thread.
 */
#ifndef PLAY_COACH_ORACLE_H
#define PLAY_COACH_ORACLE_H

#include "solve/solution.h"

/* A zeroed oracle is ready, and solves on one thread in silence. */
struct oracle {
    int jobs;
    struct heartbeat heartbeat;
    struct solution *solution; /* the last asked for */
    struct solving *ahead;     /* in the background, or NULL */
    bool was_cached;
    struct error trouble; /* why a table could not be kept in the cache, if one could not */
};

/* It lasts until other rules are asked for. NULL if they are too large, or the work was stopped. */
const struct solution *oracle_ask(struct oracle *oracle, const struct rules *rules,
                                  struct error *error);

/* These rules may be asked for. Unless their table is at hand, it is made in the background. */
void oracle_foresee(struct oracle *oracle, const struct rules *rules);

/* Whether asking would mean waiting for that work, which is then put off no longer. */
bool oracle_is_busy(struct oracle *oracle, const struct rules *rules, double *share_done);

void oracle_free(struct oracle *oracle);

#endif
