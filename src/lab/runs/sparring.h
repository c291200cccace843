/*
 * Practice duels, which say what a fighter is worth with far less noise than whole runs do. They
 * have dice of their own, so they tell nothing of how a run's real duels will go.
 */
#ifndef LAB_RUNS_SPARRING_H
#define LAB_RUNS_SPARRING_H

#include "campaign/fight.h"

struct sparred {
    double cost; /* the health that it lost, and half of what it left the foe */
    double lead; /* the health that it gained on the foe in a round, on average */
};

/* The run's fighter, unhurt, meets a foe of the road from `stop` on. `number` picks the foe and the
 * dice. A duel that cannot be made counts for nothing; the run itself will report why. */
struct sparred spar(const struct run *run, const struct player_spec *duellist, int stop,
                    uint64_t number);

#endif
