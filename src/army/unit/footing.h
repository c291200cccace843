/* How good a cell is to stand on. Every place selector judges by this, with its own values. */
#ifndef ARMY_UNIT_FOOTING_H
#define ARMY_UNIT_FOOTING_H

#include "army/unit/scene.h"

double footing_score(struct scene *scene, const struct place_values *values, struct cell cell);

/* By the values of `best`, and of the reach's settled cell of that number; worked out once. */
const struct footing *footing_of(struct scene *scene, int number);

/* Whether its orders let it go to a cell in order to fight. */
bool footing_is_allowed(const struct scene *scene, struct cell cell);

/* The distance to the nearest enemy, up to as much as matters. */
int footing_clearance(const struct scene *scene, struct cell cell);

#endif
