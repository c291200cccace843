/*
 * A layer is the set of states with the same hit points and heals, plus their reflections. Play can
 * cycle within a layer, but leaves it only for one with fewer heals, or as many heals and fewer hit
 * points. So layers are solved one by one, from the end of the duel backwards.
 */
#ifndef SOLVE_LAYER_H
#define SOLVE_LAYER_H

#include "base/memory.h"
#include "solve/solution.h"

struct layer {
    int hp[SEATS], heals[SEATS];
};

/* Tabulates what each pair of actions does to each substate. The caller frees the table. */
struct transitions *transitions_new(const struct substates *substates);

/* Working memory for one thread. */
struct scratch *scratch_new(struct arena *arena, const struct substates *substates);

/* Every layer that this one leads to must be solved already. A layer can take seconds, so the
 * heartbeat is called between passes; if it cancels the work, the layer's values are invalid. */
void layer_solve(struct scratch *scratch, struct solution *solution,
                 const struct transitions *transitions, struct layer layer,
                 struct heartbeat heartbeat);

#endif
