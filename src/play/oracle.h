/*
 * Where a run of the program gets solved duels: from memory, or the cache, or by solving. Nothing
 * is solved until something asks. It is used from one thread.
 */
#ifndef PLAY_ORACLE_H
#define PLAY_ORACLE_H

#include "solve/solution.h"

/* A zeroed oracle is ready, and solves on one thread in silence. */
struct oracle {
    int jobs;
    struct heartbeat heartbeat;
    struct solution *solution; /* the last asked for */
    bool was_cached;
    struct error trouble; /* why a table could not be kept in the cache, if one could not */
};

/* It lasts until other rules are asked for. NULL if they are too large, or the work was stopped. */
const struct solution *oracle_ask(struct oracle *oracle, const struct rules *rules,
                                  struct error *error);

void oracle_free(struct oracle *oracle);

#endif
