/* What an action gains, in the currency of stakes.h. The rules say what would come of it. */
#ifndef ARMY_UNIT_GAIN_H
#define ARMY_UNIT_GAIN_H

#include "army/unit/scene.h"

/* An action from a cell. `risk` is the loss that it expects there; `target` may be NOBODY. */
struct venture {
    enum verb verb;
    int target;
    struct cell from;
    double risk;
};

double gain_of(const struct scene *scene, const struct venture *venture);

/* No less than an action could gain from any cell. */
double gain_at_most(const struct scene *scene, enum verb verb, int target);

#endif
