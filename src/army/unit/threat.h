/*
 * What the enemy will do before a unit's next turn. Each enemy is expected to attack from the side
 * with the least shelter that it can get to, and most likely where it does most harm. So a cell is
 * judged also by the shelter that the unit gives its neighbours there, and by the blows that it
 * draws.
 */
#ifndef ARMY_UNIT_THREAT_H
#define ARMY_UNIT_THREAT_H

#include "army/unit/scene.h"

/* Returns the fight about the unit, which is surveyed on first use. */
const struct melee *threat_melee(struct scene *scene);

void threat_on(struct scene *scene, struct cell cell, struct threat *threat);

/* The loss on a cell if the unit stands guard there, facing an enemy. */
double threat_on_guard(struct scene *scene, struct cell cell, const struct unit *enemy);

/* The part of a threat that one enemy causes. */
double threat_from(const struct scene *scene, const struct threat *threat, int enemy);

/* Which way a unit in formation faces on a cell: the formation's front; or, once it has weighed a
 * threat, as the neighbour does whose facing is commonest, so that squads side by side form one
 * rank. */
enum direction threat_facing(const struct scene *scene, struct cell cell);

#endif
