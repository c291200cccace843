/*
 * The duel as a mind plans in it: how it applies a step, imagines what follows, looks ahead, and
 * checks a habit. An outlook serves one decision, and must not be moved.
 */
#ifndef DUELLIST_OUTLOOK_H
#define DUELLIST_OUTLOOK_H

#include "duel/advice.h"
#include "duellist/duel_profile.h"
#include "htn/situation.h"

struct outlook {
    struct situation situation;
    const struct duel *view; /* borrowed; the duellist is seat 0 */
    const struct duel_profile *duel_profile;
    struct lookahead lookahead;
    int depth;
    /* If `share` is above 0, the duellist replies to `action` played with that probability. */
    struct hunch {
        enum action action;
        double share;
    } hunch;
    struct advice *round; /* borrowed, and empty until it is first wanted */
};

void outlook_init(struct outlook *outlook, struct advice *room,
                  const struct duel_profile *duel_profile, int depth, const struct duel *view);

/* This round with every legal action, judged one round deep. */
const struct advice *outlook_round(const struct outlook *outlook);

#endif
