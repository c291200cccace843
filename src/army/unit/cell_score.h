/* How good a cell is to stand on. Every place selector judges by this, with its own values. */
#ifndef ARMY_UNIT_CELL_SCORE_H
#define ARMY_UNIT_CELL_SCORE_H

#include "army/unit/scene.h"

double cell_score(struct scene *scene, const struct place_values *values, struct cell cell);

/* These are by the values of `best`, for the settled cell of that number in its reach, and are
 * worked out once. The most that it could score is far cheaper to learn than the rest. */
double cell_score_bound(struct scene *scene, int number);
const struct cell_value *cell_value_of(struct scene *scene, int number);

/* Whether its orders let it go to a cell in order to fight. */
bool cell_is_allowed(const struct scene *scene, struct cell cell);

/* The distance to the nearest enemy, up to as much as matters. */
int cell_clearance(const struct scene *scene, struct cell cell);

#endif
