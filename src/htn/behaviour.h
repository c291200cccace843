/* Utility selection: every behaviour that applies bids, and the highest names the wanted task. */
#ifndef HTN_BEHAVIOUR_H
#define HTN_BEHAVIOUR_H

#include "htn/brain.h"

C_LINKAGE_BEGIN

/* Indexed by behaviour; 0 if its conditions, or those of a branch above it, do not hold. */
struct bids {
    uint8_t of[MOST_BEHAVIOURS];
};

/* The leaf that wins, or -1 if none applies. Equal bids go to the first listed. */
int behaviour_choose(const struct brain *brain, const struct world *world, const void *state,
                     struct bids *bids);

C_LINKAGE_END

#endif
