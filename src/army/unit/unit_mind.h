/*
 * The mind of one unit, and its alarms. It decides through the same behaviours, chains and planner
 * as a duellist; only its facts and steps differ, and it has no lookahead.
 */
#ifndef ARMY_UNIT_UNIT_MIND_H
#define ARMY_UNIT_UNIT_MIND_H

#include "army/unit/scene.h"
#include "htn/mind.h"

extern const struct language unit_language;

struct unit_mind {
    struct mind mind;
    uint8_t alarms[ALARMS]; /* the turns that each has left */

    bool has_decided;
    enum unit_state state;    /* as of its latest decision */
    struct decision decision; /* that one */
};

void unit_mind_alarm(struct unit_mind *self, enum alarm alarm);

/* Decides and executes, and tells its squad's blackboard. The scene has been surveyed. */
struct unit_command unit_mind_decide(struct unit_mind *self, struct scene *scene, struct rng *rng,
                                     struct plan_notes *notes);

/* Whoever chose the turn. */
void unit_mind_end_turn(struct unit_mind *self);

#endif
