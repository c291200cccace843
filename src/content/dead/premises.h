/*
 * Reasoning about conditions, with no world to read. It knows nothing of how one fact bears on
 * another, so it may miss that something is impossible, but is never wrong when it says so.
 */
#ifndef CONTENT_DEAD_PREMISES_H
#define CONTENT_DEAD_PREMISES_H

#include "htn/condition.h"

/* Conditions taken to hold together: a list, and those that were taken before it. */
struct premises {
    const struct vocabulary *vocabulary;
    struct conditions list;
    const struct premises *earlier;
};

/* The result borrows `earlier`. */
static inline struct premises premises_and(const struct premises *earlier, struct conditions list)
{
    return (struct premises){earlier->vocabulary, list, earlier};
}

bool premises_can_hold(const struct premises *premises);

/* Whether at least one of the cases holds whenever the premises do. */
bool premises_imply(const struct premises *premises, const struct conditions *cases, int count);

#endif
