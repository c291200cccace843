/* What an action gains, in the units of utility.h. The rules supply its outcome. */
#ifndef ARMY_UNIT_GAIN_H
#define ARMY_UNIT_GAIN_H

#include "army/unit/scene.h"

/* `risk` is the loss that the unit expects on the cell `from`. `target` may be NOBODY. */
double gain_of(const struct scene *scene, enum verb verb, int target, struct cell from,
               double risk);

/* An upper bound on what an action could gain from any cell. */
double gain_at_most(const struct scene *scene, enum verb verb, int target);

#endif
