/* Where the objective needs a unit to be. */
#ifndef SKIRMISH_ERRAND_H
#define SKIRMISH_ERRAND_H

#include "skirmish/view.h"

/* Returns the zone that the unit must reach or hold for its side to win, or an empty area. Of those
 * that could hold a zone, it falls to the nearest. */
struct area errand_of(const struct view *view, int id);

static inline int errand_distance(struct area errand, struct cell cell)
{
    return errand.width > 0 ? cell_distance(cell, area_nearest(errand, cell)) : 0;
}

#endif
