/* The cache of solved duels: one file for each set of rules, which can always be made again. */
#ifndef CONTENT_SOLVED_H
#define CONTENT_SOLVED_H

#include "solve/solution.h"

#define SOLVING_INTERRUPTED "the solving was interrupted"

struct solved {
    struct solution *solution; /* the caller's to free */
    bool was_cached;
    struct error cache_error; /* why the table could not be cached, or empty */
};

/* Reads the table or, if its file is missing or damaged, solves the duel and caches the result.
 * Fails if the rules are too large, or the work was stopped. */
bool solved_obtain(const struct rules *rules, int jobs, struct heartbeat heartbeat,
                   struct solved *solved, struct error *error);

/* Whether there is a file for these rules. It is not read. */
bool solved_is_cached(const struct rules *rules);

#endif
