/* This turn's part of the actor's path to a distant cell, judged by what its side knows. */
#ifndef SKIRMISH_APPROACH_H
#define SKIRMISH_APPROACH_H

#include "skirmish/forecast.h"

struct approach {
    struct cell goal; /* the cell asked for, or else the nearest that can be walked to */
    struct path path; /* empty if the actor can get no nearer */
    int turns;        /* estimated, including this turn; 0 if the path is empty */
};

/* Call forecast_reach() first. The path avoids visible enemies, unless they block every route. */
struct approach approach_plan(struct forecast *forecast, struct cell to);

#endif
