/*
 * A layer is the states that have the same hit points and heals, with their reflections. Play can
 * go round and round within one, but leaves it only for a layer with fewer heals, or as many heals
 * and fewer hit points. So layers are solved one by one, from the end of the duel backwards.
 */
#ifndef SOLVE_LAYER_H
#define SOLVE_LAYER_H

#include "base/memory.h"
#include "solve/solution.h"

struct layer {
    int hp[SEATS], heals[SEATS];
};

/* What each pair of actions does to each substate, remembered from the rules. It is read-only. */
struct transitions *transitions_new(const struct substates *substates);

/* One thread's room to work in. */
struct scratch *scratch_new(struct arena *arena, const struct substates *substates);

/* All that it can lead to must be solved already. A layer can take seconds, so the heartbeat is
 * called between passes; if that stops it, its values are worthless. */
void layer_solve(struct scratch *scratch, struct solution *solution,
                 const struct transitions *transitions, struct layer layer,
                 struct heartbeat heartbeat);

#endif
