/* A small domain after Troy Humphreys' troll (Game AI Pro, chapter 12), for the planner alone. */
#ifndef SUPPORT_THUMPER_H
#define SUPPORT_THUMPER_H

#include "base/memory.h"
#include "htn/planner.h"

enum thumper_fact { SEES, RECENT, TRUNK, POWER, TIRED, ATTACKED, NAV, LOC, THUMPER_FACTS };

struct thumper {
    int fact[THUMPER_FACTS];
};

extern const struct world thumper_world;
extern const char *const thumper_steps[];

/* Task 0 is the root. */
const struct domain *thumper_domain(struct arena *arena);

#endif
