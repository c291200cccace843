/* How good a cell is to stand on. Every place selector judges by this, with its own values. */
#ifndef ARMY_UNIT_FOOTING_H
#define ARMY_UNIT_FOOTING_H

#include "army/unit/scene.h"

double footing_score(struct scene *scene, const struct place_values *values, struct cell cell);

/* These are by the values of `best`, for the settled cell of that number in its reach, and are
 * worked out once. The most that it could score is far cheaper to learn than the rest. */
double footing_at_most(struct scene *scene, int number);
double footing_best(struct scene *scene, int number);
double footing_risk(struct scene *scene, int number);

/* Whether its orders let it go to a cell in order to fight. */
bool footing_is_allowed(const struct scene *scene, struct cell cell);

/* The distance to the nearest enemy, up to as much as matters. */
int footing_clearance(const struct scene *scene, struct cell cell);

#endif
