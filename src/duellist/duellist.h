/*
 * A mind in a duel, with its wariness and its notes on the foe. Its steps are the six actions. It
 * is given the duel as seen from its own seat, and nothing else, so it cannot know the foe's
 * choice.
 *
 * In each round, call duellist_tell() any number of times; duellist_decide(), unless the fighter is
 * stunned; and duellist_observe(), once both choices are made.
 */
#ifndef DUELLIST_DUELLIST_H
#define DUELLIST_DUELLIST_H

#include "duel/facts.h"
#include "duellist/duel_profile.h"
#include "duellist/notes.h"
#include "duellist/tell.h"
#include "htn/mind.h"

struct duellist {
    struct mind *mind; /* borrowed, as is the profile */
    const struct duel_profile *duel_profile;
    int lookahead; /* in rounds */
    enum tells tells;

    int meter;              /* of its wariness, which lasts a duel */
    struct foe_notes notes; /* which last as long as its chains */
    struct tell intent;     /* at its latest decision, with nothing hidden */
    struct aftermath aftermath;
};

/* Readies it for a new duel, with the chains and notes that it has. */
void duellist_begin(struct duellist *duellist);

/* Empties its chains and notes. */
void duellist_forget(struct duellist *duellist);

/* What it shows of the decision that it would make now. Its fighter is seat 0 of `view`. */
struct tell duellist_tell(const struct duellist *duellist, const struct duel *view);

/* Says why a stored link does or does not give the tell. False if stunned, or if it is hidden. */
bool duellist_appraise(const struct duellist *duellist, const struct duel *view,
                       struct link_place place, struct appraisal *appraisal);

/* Decides and executes. Its fighter must not be stunned. */
enum action duellist_decide(struct duellist *duellist, const struct duel *view, struct rng *rng,
                            struct decision *decision, struct plan_notes *notes);

/* Learns from a round, and fills in the aftermath. `view` is from before the choices. */
void duellist_observe(struct duellist *duellist, const struct duel *view, const struct duel *after,
                      enum action mine, enum action theirs);

#endif
