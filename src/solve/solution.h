/*
 * The solved duel: for every state, before initiative is rolled, the chance that seat 0 wins if
 * both play perfectly and there is no round limit. A duel that never ends counts as half a win. It
 * is read-only once it is filled, so threads can share it.
 */
#ifndef SOLVE_SOLUTION_H
#define SOLVE_SOLUTION_H

#include "base/heartbeat.h"
#include "duel/advice.h"
#include "solve/substates.h"

struct solution {
    struct substates substates;
    float *values; /* by state */
};

/* Returns a solution whose values are not yet filled in, or NULL if the rules are too large. */
struct solution *solution_new(const struct rules *rules, struct error *error);
void solution_free(struct solution *solution);

/* Fills in the values, which do not depend on the number of jobs. Returns false if cancelled. */
bool solution_solve(struct solution *solution, int jobs, struct heartbeat heartbeat);

/* Gives the best play in a position. False if it is too far from any that play can reach. */
bool solution_advise(const struct solution *solution, const struct fighter fighter[SEATS],
                     int first, struct advice *advice);

#endif
