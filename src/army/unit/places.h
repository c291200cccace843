/* Place selectors: from where a step is done, and so the command that it comes to. */
#ifndef ARMY_UNIT_PLACES_H
#define ARMY_UNIT_PLACES_H

#include "army/unit/scene.h"

/* Resolves a step's place and target. The answer lasts for the next few calls. */
const struct choice *places_choose(struct scene *scene, step_id step);

static inline const struct choice *places_try(struct scene *scene, enum place_selector place,
                                              enum verb verb, enum target_selector target)
{
    return places_choose(scene, tactic_pack((struct tactic){place, verb, target}));
}

/* Of a step that is possible, whatever its place: its cell by the values of `best`, and its gain.
 */
struct merit places_rate(struct scene *scene, step_id step);

/* A move towards an enemy that it cannot attack, whatever its orders say. */
bool places_pursue(const struct scene *scene, int target, struct cell at, struct choice *choice);

#endif
