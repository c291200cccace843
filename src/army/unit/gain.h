/* What an action gains, in the units of utility.h. The rules supply its outcome. */
#ifndef ARMY_UNIT_GAIN_H
#define ARMY_UNIT_GAIN_H

#include "army/unit/scene.h"

/* An action, with the part of its gain that is the same from every cell. */
struct prospect {
    enum verb verb;
    int target;  /* or NOBODY */
    double hp;   /* of an attack: what the target will have left once allies have joined in */
    double most; /* what it gains at best, apart from any threat that it removes */
};

struct prospect gain_prospect(struct scene *scene, enum verb verb, int target);

/* What it gains from a cell, on which the unit would face `threat`. */
double gain_of(struct scene *scene, const struct prospect *prospect, struct cell from,
               const struct threat *threat);

/* An upper bound on that, which is cheaper to find. */
double gain_at_most(const struct scene *scene, const struct prospect *prospect,
                    const struct threat *threat);

#endif
