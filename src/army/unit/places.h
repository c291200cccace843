/* Place selectors: they choose the cell that a step is done from, and so turn it into a command. */
#ifndef ARMY_UNIT_PLACES_H
#define ARMY_UNIT_PLACES_H

#include "army/unit/scene.h"

/* Resolves a step's place and target. The result is cached, and valid for the next few calls. */
struct choice *places_choose(struct scene *scene, step_id step);

static inline const struct choice *places_try(struct scene *scene, enum place_selector place,
                                              enum verb verb, enum target_selector target)
{
    return places_choose(scene, tactic_pack((struct tactic){place, verb, target}));
}

/* Rates a possible step of any place selector: its cell by the weights of `best`, plus its gain. */
struct merit places_rate(struct scene *scene, step_id step);

/* Makes `choice` a move towards a target, whatever the orders say. False if there is no move. */
bool places_pursue(const struct scene *scene, int target, struct cell at, struct choice *choice);

#endif
