/* Utility: the worth of a unit, the cost of a wound, and the loss to expect, all on one scale. */
#ifndef ARMY_UNIT_UTILITY_H
#define ARMY_UNIT_UTILITY_H

#include "army/unit/scene.h"

/* Returns the loss when a unit takes this damage; negative for a heal. A unit hits as hard with one
 * hit point as with all, so its last points count for most. */
double utility_loss(const struct scene *scene, int id, double damage);

/* The loss that the unit expects on a cell before its next turn. */
struct threat {
    double loss;
    const struct unit *worst; /* the most dangerous enemy there, or NULL */
};

struct threat utility_threat(struct scene *scene, struct cell cell);

/* The greatest loss that one enemy is expected to cause an ally beside a cell. Call
 * utility_threat() first. */
double utility_beside(const struct scene *scene, struct cell cell);

/* Returns the loss that an enemy's tell threatens to its target; 0 if it has no live tell. */
double utility_tell_loss(const struct scene *scene, int foe);

/* Returns the enemy whose tell threatens the greatest loss to the unit on this cell, or to an ally
 * beside it. NOBODY if there is none, or if the brain's `answer.guard` is 0. */
int utility_worst_tell(const struct scene *scene, struct cell cell);

#endif
