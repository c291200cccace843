/*
 * Supplies solved duels: from memory, from the cache, or by solving. Nothing is solved until
 * oracle_ask() or oracle_foresee() is called. An oracle is used from one thread.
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

/* The solution, valid until other rules are asked for. NULL if too large, or if interrupted. */
const struct solution *oracle_ask(struct oracle *oracle, const struct rules *rules,
                                  struct error *error);

/* Starts solving these rules in the background, unless their table is in memory or the cache. */
void oracle_foresee(struct oracle *oracle, const struct rules *rules);

/* Whether oracle_ask() would wait for the background work. If so, that work starts at once. */
bool oracle_is_busy(struct oracle *oracle, const struct rules *rules, double *share_done);

void oracle_free(struct oracle *oracle);

#endif
