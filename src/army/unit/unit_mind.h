/*
 * A mind in a skirmish. It decides through the same behaviours, chains and planner as a duellist;
 * only its facts and steps differ, and it has no lookahead.
 */
#ifndef ARMY_UNIT_UNIT_MIND_H
#define ARMY_UNIT_UNIT_MIND_H

#include "army/unit/scene.h"
#include "htn/mind.h"

extern const struct language unit_language;

/* Decides and executes, and tells its squad's board. The scene has been surveyed. */
struct unit_command unit_mind_decide(struct mind *mind, struct scene *scene, struct rng *rng,
                                     struct decision *decision, struct plan_notes *notes);

#endif
