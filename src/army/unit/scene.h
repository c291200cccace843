/*
 * A scene is one unit's turn as it sees it: the nearest enemies of its clump, its orders, and the
 * ground about it. What is costly to work out is worked out when first asked for, and kept.
 */
#ifndef ARMY_UNIT_SCENE_H
#define ARMY_UNIT_SCENE_H

#include "army/unit/blackboard.h"
#include "army/unit/clump.h"
#include "army/unit/duty.h"
#include "army/unit/tactic.h"
#include "skirmish/options.h"

enum { SCENE_FOES = 8, SCENE_CHOICES = 12 };

/* A stimulus is an event that sets one of these facts for a few turns. */
enum alarm { ALARM_FIRE, ALARM_SIGHTING, ALARM_LEADER_FELL, ALARM_STRUCK };

enum { ALARMS = ALARM_STRUCK + 1 };

extern const char *const alarm_names[ALARMS];

enum unit_state { STATE_READY, STATE_MOVING, STATE_FIGHTING, STATE_MOUNTED, STATE_ROUTED };

extern const char *const unit_state_names[STATE_ROUTED + 1];

/* What a step comes to, here and now. */
struct choice {
    step_id step;
    bool possible;
    bool only_moves; /* the target is still out of range */
    int target;      /* or NOBODY */
    struct unit_command command;
};

struct foe {
    const struct unit *unit;
    int id, distance;
};

struct scene {
    const struct view *view;
    struct pathfinder *pathfinder;
    const struct clump *clump;
    struct blackboard *blackboard;
    const struct duty *duty;
    const uint8_t *alarms;
    int id;

    const struct unit *me;
    struct foe foes[SCENE_FOES]; /* the nearest first */
    int foe_count, foes_near;
    bool flooded, has_march;
    struct path march;
    struct choice choices[SCENE_CHOICES];
    int choices_made;
};

/* Fills in the second group of fields from the first. */
void scene_survey(struct scene *scene);

enum unit_state scene_state(const struct scene *scene);
bool scene_in_blast(const struct scene *scene, struct cell cell);

/* The damage of all the enemies who could strike a cell on their next turn. */
int scene_danger(const struct scene *scene, struct cell cell);

/* How many of a side it knows to be on the eight cells about one, itself aside. */
int scene_count_beside(const struct scene *scene, int side, struct cell cell);

/* Whether it may end a move on a cell without being in the way of a vehicle's crew. */
bool scene_has_room(const struct scene *scene, struct cell cell);

/* Where it can walk this turn. */
const struct search *scene_reach(struct scene *scene);

/* This turn's part of the way to a cell, ending where it can stand. */
struct path scene_walk(const struct scene *scene, struct cell to, bool shared);

/* The same, to its post. */
const struct path *scene_march(struct scene *scene);

/* Resolves a step's place and target. The answer lasts for the next few calls. */
const struct choice *scene_choose(struct scene *scene, step_id step);

#endif
