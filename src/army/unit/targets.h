/* Target selectors: whom "weakest" or "patient" means in a scene, and whether it can be hit. */
#ifndef ARMY_UNIT_TARGETS_H
#define ARMY_UNIT_TARGETS_H

#include "army/unit/scene.h"

struct candidates {
    int count;
    struct candidate {
        int id; /* NOBODY for a vehicle */
        struct cell at;
        double worth;
    } of[SCENE_FOES];
};

/* Lists the targets that the tactic's selector admits, the best first. */
void targets_rank(const struct scene *scene, struct tactic tactic, struct candidates *candidates);

/* Whether the rules allow an action from a cell. A firepot may not catch its own thrower. */
bool target_is_legal(const struct scene *scene, enum verb verb, const struct candidate *target,
                     struct cell cell);

/* A cheap test, with no search. If true, the unit cannot get the target in range this turn. */
bool target_is_out_of_reach(const struct scene *scene, enum verb verb, struct cell target);

/* Sets the aim of an action with no target. Returns false if there is no cell to step off onto. */
bool aim_without_target(const struct scene *scene, struct cell from, struct unit_command *command);

#endif
