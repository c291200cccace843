/*
 * The mind of one unit, and its alarms. It decides through the same behaviours, chains and planner
 * as a duellist; only its facts and steps differ, and it rates steps in place of looking ahead.
 *
 * With drills, a unit borrows its squad's network and looks up its drill as each round begins. If
 * the drill is an attack, the unit names its target in a tell. On its turn it attacks that target
 * if the rules allow, or follows it if it has moved out of reach.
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
        int round; /* the round that the tell is for; or 0 */
        int target;
        struct cell target_at; /* when it was named */
        struct promise promise;
    } tell;

    bool has_decided;
    bool was_near_enemy;            /* this and the rest are as of its latest decision */
    struct chain_class drill_class; /* of the chain, if it recycled one */
    enum unit_state state;
    struct decision decision;
};

void unit_mind_alarm(struct unit_mind *self, enum alarm alarm);

/* Returns the enemy that the unit names in its tell, or NOBODY. It changes no network. */
int unit_mind_choose_tell(struct unit_mind *self, struct scene *scene);

/* Returns the unit's command, and posts to the squad's blackboard. Call scene_survey() first. */
struct unit_command unit_mind_decide(struct unit_mind *self, struct scene *scene, struct rng *rng,
                                     struct plan_notes *notes);

/* Counts the alarms down. Call after each of the unit's turns, even one that a human chose. */
void unit_mind_end_turn(struct unit_mind *self);

#endif
