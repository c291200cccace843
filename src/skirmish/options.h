/*
 * What a unit in a skirmish may do, and what the result would be. The battle checks a command with
 * these same functions on the same view, so a preview or a plan cannot disagree with it. None of
 * them changes anything.
 */
#ifndef SKIRMISH_OPTIONS_H
#define SKIRMISH_OPTIONS_H

#include "skirmish/view.h"

/* Percentages of an attack's damage that are stopped. */
enum { SHELTER_OF_ALLY = 20, SHELTER_OF_RANK = 20, MOST_SHELTER = 75 };

/* Why an action cannot be done. */
enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_FIGHTER, /* fighter_refusal() says why */
    OBSTACLE_NONE_LEFT,
    OBSTACLE_PASSENGER,
    OBSTACLE_MOUNTED,
    OBSTACLE_ON_FOOT,
    OBSTACLE_NO_TARGET,
    OBSTACLE_OUT_OF_RANGE,
    OBSTACLE_OUT_OF_SIGHT,
    OBSTACLE_JUST_STUNNED,
    OBSTACLE_NO_ROOM,
    OBSTACLE_UNABLE, /* its class never takes that action */
    OBSTACLE_TOO_CLOSE
};

static inline bool verb_is_action(enum verb verb)
{
    return verb < VERB_WAIT;
}

/* To the fighter rules, throwing, boarding and leaving are the same as waiting. */
static inline enum action verb_action(enum verb verb)
{
    return verb_is_action(verb) ? (enum action)verb : ACTION_NONE;
}

static inline bool verb_is_hostile(enum verb verb)
{
    return action_target(verb_action(verb)) == ON_FOE;
}

static inline bool verb_is_throw(enum verb verb)
{
    return verb == VERB_FIREPOT || verb == VERB_SMOKE;
}

/* Whether the verb is aimed at a cell, which must be in range. */
static inline bool verb_is_aimed(enum verb verb)
{
    return verb > VERB_WAIT || action_target(verb_action(verb)) != ON_SELF;
}

/* Whether the verb is aimed at a unit. */
static inline bool verb_has_target(enum verb verb)
{
    return verb_is_action(verb) && verb_is_aimed(verb);
}

/* Returns the rules for a unit's action. A crew attacks by its vehicle's rules. */
static inline const struct rules *unit_rules(const struct view *view, const struct unit *unit,
                                             enum verb verb)
{
    const struct unit_class *class = verb == VERB_ATTACK ? view_mount(view, unit) : unit->class;
    return &view->rules[class - view->setup->classes];
}

/* The range in cells, when the unit is not in smoke. */
static inline int unit_range(const struct view *view, const struct unit *unit, enum verb verb)
{
    return (verb == VERB_ATTACK ? view_mount(view, unit) : unit->class)->range[verb];
}

static inline bool unit_shoots(const struct view *view, const struct unit *unit)
{
    return unit_range(view, unit, VERB_ATTACK) > 1;
}

/* Whether the unit aims this action at a cell, to land a turn later. */
static inline bool unit_aims(const struct view *view, const struct unit *unit, enum verb verb)
{
    return verb == VERB_ATTACK && view_mount(view, unit)->aims != PATTERN_NONE;
}

/* A unit's move plus its attack range, in cells. */
static inline int unit_reach(const struct view *view, const struct unit *unit)
{
    return view_mount(view, unit)->move + unit_range(view, unit, VERB_ATTACK);
}

/* The path cost that a unit can spend in one turn. */
static inline int unit_budget(const struct view *view, const struct unit *unit)
{
    const int move =
        unit->presence == UNIT_RIDING || unit->pinned ? 0 : view_mount(view, unit)->move;
    return move > 0 ? move * STEP + STEP / 2 : 0;
}

/* The damage of a unit's next attack on a target with no shelter. */
static inline int unit_damage(const struct view *view, const struct unit *unit)
{
    return fighter_damage(unit_rules(view, unit, VERB_ATTACK), &unit->fighter);
}

/* Whether a cell lies in one of a unit's three front directions. */
static inline bool unit_faces(const struct unit *unit, struct cell cell)
{
    return direction_turned(direction_towards(unit->at, cell), 1 - (int)unit->facing) <= 2;
}

/* Returns the aim that a unit would take from one cell at another. */
struct aim unit_aim(const struct view *view, int id, struct cell from, struct cell at);

/* Whether a move may end on a cell. */
static inline bool unit_may_stand(const struct view *view, int id, struct cell cell)
{
    const struct unit *unit = &view->units[id];
    const int occupant = view_occupant(view, cell);
    return occupant == id || (occupant == NOBODY &&
                              (unit->vehicle == NOBODY || view_vehicle_at(view, cell) == NOBODY));
}

/* Whether a unit may step onto a neighbouring ally's cell, and so trade places. */
bool unit_may_trade(const struct view *view, int id, struct cell cell);

bool unit_may_walk(const struct view *view, int id, const struct path *path);

/* Floods `reach` with the cells that a unit can walk to this turn. */
void unit_flood(const struct view *view, int id, struct search *reach);

/* After unit_flood(), finds the path to a cell. Returns false if the move cannot end there. */
bool unit_path_to(const struct view *view, int id, const struct search *reach, struct cell to,
                  struct path *path);

/* Returns the unit that would be on `aim` once unit `id` had moved to `from`, or NOBODY. */
int unit_target(const struct view *view, int id, struct cell from, struct cell aim);

/* Returns what prevents an action whatever its aim, or OBSTACLE_NONE. */
enum obstacle unit_readiness(const struct view *view, const struct unit *unit, enum verb verb);

/* Returns what would prevent an action from `from` at `aim`, or OBSTACLE_NONE. */
enum obstacle unit_obstacle(const struct view *view, int id, struct cell from, enum verb verb,
                            struct cell aim);

/* Whether the view's actor may be given a command. */
bool unit_may_do(const struct view *view, const struct unit_command *command);

/* The percentage of an attack's damage that allies stop: one on each side of it, and a rank.
 * `beside` has a bit for each direction from the target in which an ally stands. */
static inline int shelter_of_allies(unsigned beside, bool in_rank, enum direction attack)
{
    enum { TO_THE_RIGHT = 0x0e, TO_THE_LEFT = 0xe0 };
    const unsigned turned = (beside << DIRECTIONS | beside) >> attack;
    return SHELTER_OF_ALLY * (((turned & TO_THE_RIGHT) != 0) + ((turned & TO_THE_LEFT) != 0)) +
           SHELTER_OF_RANK * in_rank;
}

/* Returns how much of some damage from a cell gets past a unit's cover and allies. It leaves out
 * guards and rank armour, and is what an AI compares targets by. */
int unit_damage_let_through(const struct view *view, const struct unit *target, struct cell from,
                            int damage);

/* Returns all that would protect a unit on `at` from an attack that comes from a cell. */
struct shelter unit_shelter_at(const struct view *view, const struct unit *target, struct cell at,
                               struct cell from);

/* Whether an ally beside a unit on the field faces the same way or, in an encounter, whether both
 * have rank armour. */
bool unit_is_in_rank(const struct view *view, const struct unit *unit);

/* The unit that an action lands on, and that unit's protection. */
struct landing {
    int on;
    bool intercepted; /* `on` is a guard that stepped in for the target */
    struct shelter shelter;
};

struct landing unit_landing(const struct view *view, enum verb verb, int target, struct cell from);

/* Returns the outcome that a legal action would have for the unit that it lands on. There must be
 * one: for an aimed attack, a unit that stays on `aim`. */
struct outcome unit_foresee(const struct view *view, int id, struct cell from, enum verb verb,
                            struct cell aim);

#endif
