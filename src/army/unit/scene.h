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
#include "army/unit/valuation.h"
#include "skirmish/options.h"

enum {
    SCENE_FOES = 8,
    SCENE_CHOICES = 24,
    SCENE_CELLS = (2 * MOST_MOVE + 1) * (2 * MOST_MOVE + 1)
};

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
    bool is_rated;
    struct merit rating;
};

struct foe {
    const struct unit *unit;
    int id, distance;
};

/* An enemy that could strike it on some cell of its reach, and the damage to expect if so. */
struct attacker {
    const struct unit *unit;
    int reach;
    bool shoots;
    double damage;
};

/* A cell to make for, and how much farther it is from there to where it is going. */
struct waypoint {
    struct cell at;
    int beyond;
};

/* What draws it one way or another. */
struct goals {
    struct waypoint goal, post;
    bool engaged;
    struct area zones[MOST_ZONES]; /* of the objective, and in its reach */
    bool has_no_ally[MOST_ZONES];
    int zone_count;
};

struct cell_value {
    double base; /* its score, but for the threat */
    double risk; /* the loss that it expects there */
    double score;
};

/* How much of a footing has been worked out. */
enum cached { CACHED_NOTHING, CACHED_BASE, CACHED_ALL };

struct neighbours {
    int allies, enemies;
};

struct scene {
    const struct view *view;
    struct pathfinder *pathfinder;
    const struct clump *clump;
    struct blackboard *blackboard;
    const struct duty *duty;
    const uint8_t *alarms;
    const struct valuation *values;
    double caution; /* see stalemate.h */
    int id;

    const struct unit *me;
    struct foe foes[SCENE_FOES]; /* the nearest first */
    int foe_count, foes_near;

    bool flooded, has_path_to_post, has_attackers, has_goals;
    struct path path_to_post;
    struct attacker attackers[SCENE_FOES];
    int attacker_count;
    double own_worth;
    struct goals goals;
    uint8_t cached[SCENE_CELLS]; /* these two are by the cells of its reach, in their order */
    struct cell_value cell_values[SCENE_CELLS];
    struct choice choices[SCENE_CHOICES];
    int choices_made;
};

/* Fills in the second group of fields from the first, and empties the third. */
void scene_survey(struct scene *scene);

static inline struct orientation scene_orientation(const struct scene *scene)
{
    return view_orientation(scene->view, scene->me->side);
}

enum unit_state scene_state(const struct scene *scene);

/* How many of its foes, the first so many, are within its move and range as the crow flies. */
int scene_foes_in_reach(const struct scene *scene);

bool scene_in_blast(const struct scene *scene, struct cell cell);

/* The damage of all the enemies who could strike a cell on their next turn. */
int scene_danger(const struct scene *scene, struct cell cell);

/* How many it knows to be on the eight cells about one, itself aside. */
struct neighbours scene_beside(const struct scene *scene, struct cell cell);

/* Whether it may end a move on a cell without being in the way of a vehicle's crew. */
bool scene_has_room(const struct scene *scene, struct cell cell);

/* Where it can walk this turn. */
const struct search *scene_reach(struct scene *scene);
/* Returns the path to one of those cells. */
struct path scene_path_to(struct scene *scene, struct cell cell);

/* The first steps of the way to a cell. One that is `shared` is cheaper when many go there. */
struct path scene_route(const struct scene *scene, struct cell to, bool shared);

/* This turn's part of that, ending where it can stand. */
struct path scene_walk(const struct scene *scene, struct cell to, bool shared);

/* The same, to its post. */
const struct path *scene_path_to_post(struct scene *scene);

#endif
