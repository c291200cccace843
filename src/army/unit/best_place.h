/* The place selector `best`: it scores every pair of a reachable cell and a target. */
#ifndef ARMY_UNIT_BEST_PLACE_H
#define ARMY_UNIT_BEST_PLACE_H

#include "army/unit/scene.h"

/* Each fills in the path, aim, target and rating of `choice`. False if no cell will do. */

/* The tactic's target selector only filters the targets; it does not rank them. */
bool best_place_resolve(struct scene *scene, struct tactic tactic, struct choice *choice);

/* Attacks one enemy on the field from any legal cell, whatever the unit's orders say. */
bool best_place_attack(struct scene *scene, int target, struct choice *choice);

#endif
