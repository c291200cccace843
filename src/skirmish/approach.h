/* As much of the way to a far cell as the actor can walk in this turn, by what its side knows. */
#ifndef SKIRMISH_APPROACH_H
#define SKIRMISH_APPROACH_H

#include "skirmish/forecast.h"

struct approach {
    struct cell goal; /* the one asked for, or else the nearest that can be walked to */
    struct path path; /* empty if it can get no nearer */
    int turns;        /* about so many to get there, this one included; 0 if the path is empty */
};

/* After forecast_reach(). It goes round the enemies in sight, unless they shut every way. */
struct approach approach_plan(struct forecast *forecast, struct cell to);

#endif
