/*
 * The dice of a run. Whatever the road holds is drawn from the seed and its place on the road,
 * never from what the player did before, so it can be shown in advance, and shared.
 */
#ifndef CAMPAIGN_LOTS_H
#define CAMPAIGN_LOTS_H

#include "base/rng.h"

/* These numbers decide which run a seed gives. */
enum lot {
    LOT_WAYS,
    LOT_FOE_KINDS,
    LOT_FOE_NAMES,
    LOT_LOOK,
    LOT_HABITS,
    LOT_ARMY_KINDS,
    LOT_FIELD,
    LOT_OFFERS,
    LOT_SOLDIER_NAMES,
    LOT_RECRUITS,
    LOT_TRAITS,
    LOT_FIGHT,
    LOT_WHIM /* the choices of a run that plays itself */
};

struct rng lots_for(uint64_t seed, enum lot lot, int number);

/* The card at that place in a shuffled pack of up to MOST_LISTED, which then starts over. */
int lots_deal(struct rng shuffle, int count, int place);

#endif
