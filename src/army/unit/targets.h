/* Target selectors: whom "weakest" or "patient" means in a scene, the best first. */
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

void targets_rank(const struct scene *scene, struct tactic tactic, struct candidates *candidates);

#endif
