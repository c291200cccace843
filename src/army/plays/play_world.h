/*
 * The world in which a squad plans. Applying a step casts a member in its part, and fails if no
 * member could take it. Each member takes its own steps in order, one in each round.
 */
#ifndef ARMY_PLAYS_PLAY_WORLD_H
#define ARMY_PLAYS_PLAY_WORLD_H

#include "army/plays/huddle.h"
#include "army/plays/play_step.h"
#include "htn/situation.h"

extern const struct language play_language;

/* The state of a plan. */
struct cast {
    int8_t unit[PART_THIRD + 1];    /* by part; or NOBODY */
    uint8_t steps[ENCOUNTER_UNITS]; /* how many each unit has been given */
    unit_set marks;                 /* the enemies that every step so far could have as its mark */
    int rounds_ahead;               /* of the present, when the play would begin */
};

struct cast cast_new(const struct huddle *huddle);

/* Adds a step. Returns the member that takes it, or NOBODY if none can. */
int cast_step(const struct huddle *huddle, struct cast *cast, step_id packed);

/* Both are borrowed. */
struct situation play_situation(const struct huddle *huddle, const struct cast *cast);

#endif
