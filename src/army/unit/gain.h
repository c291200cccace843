/* What a deed gains, in the currency of stakes.h. The rules say what would come of it. */
#ifndef ARMY_UNIT_GAIN_H
#define ARMY_UNIT_GAIN_H

#include "army/unit/scene.h"

/* A deed from a cell. `risk` is the loss that it expects there; `target` may be NOBODY. */
struct venture {
    enum deed deed;
    int target;
    struct cell from;
    double risk;
};

double gain_of(const struct scene *scene, const struct venture *venture);

/* No less than a deed could gain from any cell. */
double gain_at_most(const struct scene *scene, enum deed deed, int target);

#endif
