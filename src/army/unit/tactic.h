/*
 * A unit's step is one turn, written `PLACE Action TARGET`: "flank attack weakest". It names kinds
 * of place and target, never a cell or a unit, so a chain that holds it fits any later moment.
 */
#ifndef ARMY_UNIT_TACTIC_H
#define ARMY_UNIT_TACTIC_H

#include "htn/brain.h"
#include "skirmish/setup.h"

enum place_selector {
    PLACE_STAY,
    PLACE_POST,  /* as far towards its slot as it can get */
    PLACE_AWAY,  /* the safest cell */
    PLACE_BEST,  /* the cell and the target that score best together */
    PLACE_NEAR,  /* the best cell that has the target in range */
    PLACE_FLANK, /* the same, outside the target's front arc */
    PLACE_AFAR,  /* the same, as far from enemies as can be */
    PLACE_CHASE  /* like PLACE_NEAR; but out of range it only moves, and the step stays current */
};

enum target_selector {
    TARGET_NONE,
    TARGET_NEAREST,
    TARGET_WEAKEST,
    TARGET_THREAT,
    TARGET_LEADER,
    TARGET_SHOOTER,
    TARGET_CROWD,
    TARGET_REAR,
    TARGET_WOUNDED,
    TARGET_ANY,
    TARGET_PATIENT,
    TARGET_SELF,
    TARGET_VEHICLE
};

struct tactic {
    enum place_selector place;
    enum verb verb;
    enum target_selector target;
};

static inline step_id tactic_pack(struct tactic tactic)
{
    return (step_id)(tactic.place << 8 | tactic.verb << 4 | tactic.target);
}

static inline struct tactic tactic_unpack(step_id step)
{
    return (struct tactic){step >> 8, step >> 4 & 15, step & 15};
}

bool tactic_parse(const char *text, step_id *step, struct error *error);
struct step_name tactic_name(step_id step);

#endif
