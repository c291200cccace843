/*
 * Decides whether conditions can hold together, without a game state. It treats facts as
 * independent, so it may miss a contradiction, but never reports a false one.
 */
#ifndef CONTENT_DEAD_PREMISES_H
#define CONTENT_DEAD_PREMISES_H

#include "htn/condition.h"

/* Conditions that are assumed to hold together: `list`, and all those of `earlier`. */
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
