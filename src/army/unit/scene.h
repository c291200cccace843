/*
 * A scene is what one unit knows as it decides its turn: the nearest enemies that its squad sees,
 * its duty, and the ground around it. Costly results are computed on first use, and cached.
 */
#ifndef ARMY_UNIT_SCENE_H
#define ARMY_UNIT_SCENE_H

#include "army/unit/blackboard.h"
#include "army/unit/clump.h"
#include "army/unit/duty.h"
#include "army/unit/melee.h"
#include "army/unit/tactic.h"
#include "army/unit/valuation.h"
#include "skirmish/options.h"

enum {
    SCENE_FOES = MOST_HEEDED,
    SCENE_CHOICES = 24,
    SCENE_CELLS = (2 * MOST_MOVE + 1) * (2 * MOST_MOVE + 1)
};

/* An alarm stays set for a few turns after the event that raised it. */
enum alarm { ALARM_FIRE, ALARM_SIGHTING, ALARM_LEADER_FELL, ALARM_STRUCK };

enum { ALARMS = ALARM_STRUCK + 1 };

extern const char *const alarm_names[ALARMS];

enum unit_state { STATE_READY, STATE_MOVING, STATE_FIGHTING, STATE_MOUNTED, STATE_ROUTED };

extern const char *const unit_state_names[STATE_ROUTED + 1];

/* The command that a step resolves to in this scene. */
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

/* A cell to head for, and the distance that remains from there to the destination. */
struct waypoint {
    struct cell at;
    int beyond;
};

/* The places that attract the unit. */
struct goals {
    struct waypoint goal, post;
    bool engaged;
    struct cell company;           /* the middle of the allies about it */
    struct area zones[MOST_ZONES]; /* the objective's zones within one move */
    bool has_no_ally[MOST_ZONES];
    int zone_count;
};

struct cell_value {
    struct threat threat;
    double score;
};

struct neighbours {
    int allies, enemies;
};

struct scene {
    const struct view *view;
    struct pathfinder *pathfinder;
    const struct clump *clump;
    struct footing *footings; /* by enemy, counted from the first */
    struct blackboard *blackboard;
    const struct duty *duty;
    const uint8_t *alarms;
    const struct valuation *values;
    double caution; /* see stalemate.h */
    int id;

    const struct unit *me;
    struct foe foes[SCENE_FOES]; /* the nearest first */
    int foe_count, foes_near;

    bool flooded, has_path_to_post, has_melee, has_goals;
    struct path path_to_post;
    struct melee melee;
    struct goals goals;
    bool is_valued[SCENE_CELLS]; /* these two are indexed like scene_reach()->settled */
    struct cell_value cell_values[SCENE_CELLS];
    struct choice choices[SCENE_CHOICES];
    int choices_made;
};

/* Fills `list` with up to `room` of these units, the nearest first: those on the field and no
 * farther than `limit` from the unit, but for itself. Returns how many there were in all. */
int scene_find_nearest(const struct scene *scene, const struct id_list *units, int limit,
                       struct foe *list, int room);

/* The caller sets the first group of fields. This fills in the second, and resets the caches. */
void scene_survey(struct scene *scene);

static inline struct orientation scene_orientation(const struct scene *scene)
{
    return view_orientation(scene->view, scene->me->side);
}

enum unit_state scene_state(const struct scene *scene);

/* How many of `foes`, from the first, are within the unit's move plus range, ignoring terrain. */
int scene_foes_in_reach(const struct scene *scene);

static inline bool scene_in_blast(const struct scene *scene, struct cell cell)
{
    const struct view *view = scene->view;
    for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
        if (aim_covers(aim, cell))
            return true;
    return false;
}

/* Returns the total damage of the enemies that could attack a cell on their next turn. */
int scene_danger(const struct scene *scene, struct cell cell);

/* Counts the known units on the eight cells around a cell, except the unit itself. */
struct neighbours scene_beside(const struct scene *scene, struct cell cell);

/* Whether the unit may end a move on a cell without blocking an empty vehicle. */
static inline bool scene_has_room(const struct scene *scene, struct cell cell)
{
    return unit_may_stand(scene->view, scene->id, cell) &&
           (scene->clump->vehicles == 0 || cell_same(cell, scene->me->at) ||
            view_vehicle_at(scene->view, cell) == NOBODY);
}

/* Returns a flood of the cells that the unit can walk to this turn. */
const struct search *scene_reach(struct scene *scene);
/* Returns the path to one of those cells. */
struct path scene_path_to(struct scene *scene, struct cell cell);

/* Returns the first steps of the route to a cell. A `shared` route is cached for the units
 * that go to one place, and ignores the cells that enemies hold. */
struct path scene_route(const struct scene *scene, struct cell to, bool shared);

/* Returns this turn's part of that route, ending on a cell where the unit can stand. */
struct path scene_walk(const struct scene *scene, struct cell to, bool shared);

/* The same, to the unit's post. */
const struct path *scene_path_to_post(struct scene *scene);

#endif
