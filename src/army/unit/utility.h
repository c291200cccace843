/* Utility: the worth of a unit, the cost of a wound, and that of a tell, all on one scale. */
#ifndef ARMY_UNIT_UTILITY_H
#define ARMY_UNIT_UTILITY_H

#include "army/unit/scene.h"

double utility_worth(const struct scene *scene, int id);

/* Returns the loss when a unit takes this damage; negative for a heal. A unit hits as hard with one
 * hit point as with all, so its last points count for most. */
double utility_loss(const struct scene *scene, int id, double damage);

/* The same, if it had so many hit points. */
double utility_loss_at(const struct scene *scene, int id, double hp, double damage);

/* The chance that one unit goes before another in a new round. */
double utility_chance_to_lead(const struct unit *unit, const struct unit *other);

/* Returns the loss that an enemy's tell threatens to its target; 0 if it has no live tell. */
double utility_tell_loss(const struct scene *scene, int foe);

/* Returns the enemy whose tell threatens the greatest loss to the unit on this cell, or to an ally
 * beside it. NOBODY if there is none, or if the brain's `answer.guard` is 0. */
int utility_worst_tell(const struct scene *scene, struct cell cell);

#endif
