/*
 * A mind in a duel: the facts it can read, and how it plans, imagines and looks ahead there.
 * Its steps are the six actions. It is given the duel as seen from its own seat, and nothing else,
 * so it cannot know the foe's choice.
 */
#ifndef DUELLIST_DUELLIST_H
#define DUELLIST_DUELLIST_H

#include "duellist/duel_language.h"
#include "duellist/temper.h"
#include "htn/mind.h"

struct duellist {
    struct mind *mind; /* borrowed, as is the temper */
    const struct temper *temper;
    int lookahead; /* in rounds */
};

/* Decides and executes. The mind's own fighter, seat 0 of `view`, must not be stunned. */
enum action duellist_decide(struct duellist *duellist, const struct rules *rules,
                            const struct duel *view, struct rng *rng, struct decision *decision,
                            struct plan_notes *notes);

#endif
