/*
 * A mind in a skirmish. It decides through the same behaviours, chains and planner as a duellist;
 * only its facts and steps differ, and it has no lookahead.
 */
#ifndef MIND_TROOPER_H
#define MIND_TROOPER_H

#include "mind/mind.h"
#include "mind/scene.h"

extern const struct language trooper_language;

/* Decides and executes, and tells its squad's board. The scene has been surveyed. */
struct unit_command trooper_decide(struct mind *mind, struct scene *scene, struct rng *rng,
                                   struct decision *decision, struct plan_notes *notes);

#endif
