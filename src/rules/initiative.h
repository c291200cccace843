/* Who goes first: speed plus a six-sided die, the higher first, with ties broken at random. */
#ifndef RULES_INITIATIVE_H
#define RULES_INITIATIVE_H

#include <stdbool.h>

#include "base/rng.h"

struct initiative {
    int roll;
    int lot;
};

enum { INITIATIVE_LOTS = 1 << 30 };

static inline struct initiative initiative_roll(struct rng *rng, int speed)
{
    const int die = 1 + rng_below(rng, 6);
    return (struct initiative){speed + die, rng_below(rng, INITIATIVE_LOTS)};
}

static inline bool initiative_beats(struct initiative a, struct initiative b)
{
    return a.roll != b.roll ? a.roll > b.roll : a.lot > b.lot;
}

#endif
