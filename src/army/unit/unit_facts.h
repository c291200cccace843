/* The facts that a unit can read. */
#ifndef ARMY_UNIT_UNIT_FACTS_H
#define ARMY_UNIT_UNIT_FACTS_H

#include "army/unit/scene.h"

/* The state that a unit's plan changes. Only the unit and its target are simulated. */
struct unit_plan_state {
    struct fighter me, target;
    int target_id; /* NOBODY until a step has had one */
    int firepots, smokes;
    int turns_ahead;
};

extern const struct vocabulary unit_vocabulary;
extern const struct fact *const unit_class_fact; /* me.class */

bool unit_can_strike(struct scene *scene);

typedef int unit_fact_reader(struct scene *scene, const struct unit_plan_state *planned);
extern unit_fact_reader *const unit_fact_readers[];

static inline int unit_fact(struct scene *scene, const struct unit_plan_state *planned, int fact)
{
    return unit_fact_readers[fact](scene, planned);
}

/* The values of the fact `terrain`. A brain must play on any scenario's terrain, so these describe
 * what the ground does, and not its name. No unit stands on the last two. */
enum ground_kind { GROUND_OPEN, GROUND_ROUGH, GROUND_COVER, GROUND_WALL, GROUND_WATER };
extern const char *const ground_names[GROUND_WATER + 1];

#endif
