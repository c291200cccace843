/*
 * The mind of one unit, and its alarms. It decides through the same behaviours, chains and planner
 * as a duellist; only its facts and steps differ, and it rates steps in place of looking ahead.
 *
 * With drills it borrows its squad's network. Then, as a round begins, it looks for its drill; if
 * that is an attack it names its target, and on its turn attacks that one if the rules let it.
 * If the target has drawn back out of reach, it follows.
 */
#ifndef ARMY_UNIT_UNIT_MIND_H
#define ARMY_UNIT_UNIT_MIND_H

#include "army/unit/scene.h"
#include "htn/mind.h"

extern const struct language unit_language;

struct unit_mind {
    struct mind mind;
    uint8_t alarms[ALARMS]; /* the turns that each has left */

    struct {
        int round; /* in which it stands; or 0 */
        int target;
        struct cell target_at; /* when it was named */
        struct promise promise;
    } tell;

    bool has_decided;
    bool was_near_enemy;            /* these are as of its latest decision */
    struct chain_class drill_class; /* of the chain, if it recycled one */
    enum unit_state state;
    struct decision decision;
};

void unit_mind_alarm(struct unit_mind *self, enum alarm alarm);

/* The enemy that it names, or NOBODY. It changes no network. */
int unit_mind_choose_tell(struct unit_mind *self, struct scene *scene);

/* Decides and executes, and tells its squad's blackboard. The scene has been surveyed. */
struct unit_command unit_mind_decide(struct unit_mind *self, struct scene *scene, struct rng *rng,
                                     struct plan_notes *notes);

/* Whoever chose the turn. */
void unit_mind_end_turn(struct unit_mind *self);

#endif
