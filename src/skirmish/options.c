#include "skirmish/options.h"

struct aim unit_aim(const struct view *view, int id, struct cell from, struct cell at)
{
    const struct unit *unit = &view->units[id];
    struct aim aim = aim_of(view_mount(view, unit)->aims, unit_range(view, unit, VERB_ATTACK),
                            view_orientation(view, unit->side), from, at);
    aim.by = id;
    aim.damage = unit_damage(view, unit);
    return aim;
}

bool unit_may_trade(const struct view *view, int id, struct cell cell)
{
    const struct unit *unit = &view->units[id];
    const int other = view_occupant(view, cell);
    return other != NOBODY && other != id && view->units[other].side == unit->side &&
           unit->vehicle == NOBODY && view->units[other].vehicle == NOBODY &&
           !view->units[other].pinned && !class_is_object(view->units[other].class) &&
           cell_within(unit->at, cell, 1) &&
           map_has_exit(view->map, unit->at, direction_towards(unit->at, cell));
}

bool unit_may_walk(const struct view *view, int id, const struct path *path)
{
    const struct unit *unit = &view->units[id];
    const struct overlay blocked = view_enemy_cells(view, unit->side);
    int budget = unit_budget(view, unit);
    struct cell at = unit->at;
    for (int i = 0; i < path->count; i++) {
        if (!map_has_exit(view->map, at, path->step[i]))
            return false;
        budget -= map_step_cost(view->map, at, path->step[i]);
        at = cell_step(at, path->step[i]);
        if (budget < 0 || overlay_covers(blocked, map_index(view->map, at)))
            return false;
    }
    return path->count == 0 || unit_may_stand(view, id, at) ||
           (path->count == 1 && unit_may_trade(view, id, at));
}

void unit_flood(const struct view *view, int id, struct search *reach)
{
    const struct unit *unit = &view->units[id];
    search_flood(reach, view_orientation(view, unit->side), unit->at,
                 view_enemy_cells(view, unit->side), unit_budget(view, unit));
}

bool unit_path_to(const struct view *view, int id, const struct search *reach, struct cell to,
                  struct path *path)
{
    if (search_cost(reach, to) == NO_PATH)
        return false;
    struct path found;
    found.count = search_steps(reach, to, found.step, PATH_MOST_STEPS);
    if (!unit_may_walk(view, id, &found))
        return false;
    *path = found;
    return true;
}

int unit_target(const struct view *view, int id, struct cell from, struct cell aim)
{
    const struct unit *unit = &view->units[id];
    if (cell_same(aim, from))
        return id;
    /* The unit's old cell is empty, or holds the ally that it traded places with. */
    return view_occupant(view, cell_same(aim, unit->at) ? from : aim);
}

enum obstacle unit_readiness(const struct view *view, const struct unit *unit, enum verb verb)
{
    static const struct fighter anyone_hurt = {.max_hp = 1};
    if (unit->presence == UNIT_RIDING && verb != VERB_WAIT && verb != VERB_LEAVE)
        return OBSTACLE_PASSENGER;
    if ((verb == VERB_ATTACK ? view_mount(view, unit) : unit->class)->unable >> verb & 1)
        return OBSTACLE_UNABLE;
    switch (verb) {
    case VERB_FIREPOT:
        return unit->firepots > 0 ? OBSTACLE_NONE : OBSTACLE_NONE_LEFT;
    case VERB_SMOKE:
        return unit->smokes > 0 ? OBSTACLE_NONE : OBSTACLE_NONE_LEFT;
    case VERB_BOARD:
        return unit->vehicle == NOBODY ? OBSTACLE_NONE : OBSTACLE_MOUNTED;
    case VERB_LEAVE:
        return unit->vehicle != NOBODY ? OBSTACLE_NONE : OBSTACLE_ON_FOOT;
    default:
        return fighter_refusal(unit_rules(view, unit, verb), &unit->fighter, (enum action)verb,
                               &anyone_hurt) == REFUSAL_NONE
                   ? OBSTACLE_NONE
                   : OBSTACLE_FIGHTER;
    }
}

static enum obstacle boarding_obstacle(const struct view *view, int id, struct cell from,
                                       struct cell aim)
{
    const int found = view_vehicle_at(view, aim);
    if (found == NOBODY)
        return OBSTACLE_NO_TARGET;
    const struct vehicle *vehicle = &view->vehicles[found];
    const int there = unit_target(view, id, from, aim);
    const bool has_room = vehicle->riders == 0
                              ? there == NOBODY || there == id
                              : vehicle->riders < vehicle->class->seats &&
                                    view->units[vehicle->rider[0]].side == view->units[id].side;
    return has_room ? OBSTACLE_NONE : OBSTACLE_NO_ROOM;
}

static enum obstacle target_obstacle(const struct view *view, int id, struct cell from,
                                     enum verb verb, struct cell aim)
{
    const struct unit *unit = &view->units[id];
    if (!map_passable(view->map, aim))
        return OBSTACLE_NO_TARGET;
    if (verb_is_throw(verb) || unit_aims(view, unit, verb))
        return OBSTACLE_NONE;
    if (verb == VERB_BOARD)
        return boarding_obstacle(view, id, from, aim);
    const int found = unit_target(view, id, from, aim);
    if (verb == VERB_LEAVE)
        return found == NOBODY ? OBSTACLE_NONE : OBSTACLE_NO_ROOM;

    if (found == NOBODY || (view->units[found].side != unit->side) != verb_is_hostile(verb))
        return OBSTACLE_NO_TARGET;
    const struct unit *target = &view->units[found];
    if (verb == VERB_STUN && (target->fighter.stunned || target->lost_turn))
        return OBSTACLE_JUST_STUNNED;
    return fighter_refusal(unit_rules(view, unit, verb), &unit->fighter, (enum action)verb,
                           &target->fighter) == REFUSAL_NONE
               ? OBSTACLE_NONE
               : OBSTACLE_FIGHTER;
}

static enum obstacle range_obstacle(const struct view *view, const struct unit *unit,
                                    struct cell from, enum verb verb, struct cell aim)
{
    const struct unit_class *mount = view_mount(view, unit);
    const int range = view_in_smoke(view, from) ? 1 : unit_range(view, unit, verb);
    if (verb == VERB_ATTACK && cell_within(from, aim, mount->least_range - 1))
        return OBSTACLE_TOO_CLOSE;
    if (verb == VERB_ATTACK && (mount->aims == PATTERN_LINE || mount->aims == PATTERN_ARC)) {
        const struct aim covered = aim_of(mount->aims, range, UNFLIPPED, from, aim);
        return aim_covers(&covered, aim) ? OBSTACLE_NONE : OBSTACLE_OUT_OF_RANGE;
    }
    return cell_within(from, aim, range) ? OBSTACLE_NONE : OBSTACLE_OUT_OF_RANGE;
}

enum obstacle unit_obstacle(const struct view *view, int id, struct cell from, enum verb verb,
                            struct cell aim)
{
    const struct unit *unit = &view->units[id];
    enum obstacle obstacle = unit_readiness(view, unit, verb);
    if (obstacle != OBSTACLE_NONE || !verb_is_aimed(verb))
        return obstacle;
    if ((obstacle = target_obstacle(view, id, from, verb, aim)) != OBSTACLE_NONE ||
        (obstacle = range_obstacle(view, unit, from, verb, aim)) != OBSTACLE_NONE)
        return obstacle;
    if (verb == VERB_BOARD || verb == VERB_LEAVE)
        return cell_same(from, aim) || map_has_exit(view->map, from, direction_towards(from, aim))
                   ? OBSTACLE_NONE
                   : OBSTACLE_OUT_OF_RANGE;
    return view_line_is_clear(view, from, aim) ? OBSTACLE_NONE : OBSTACLE_OUT_OF_SIGHT;
}

bool unit_may_do(const struct view *view, const struct unit_command *command)
{
    const int id = view->actor;
    if (id == NOBODY || (view->has_moved && (command->path.count > 0 || command->moves_only)) ||
        !unit_may_walk(view, id, &command->path))
        return false;
    return command->moves_only ||
           unit_obstacle(view, id, path_end(&command->path, view->units[id].at), command->verb,
                         command->aim) == OBSTACLE_NONE;
}

/* Returns a bit for each direction from a cell in which an ally of the unit stands. This dominates
 * the cost of judging an attack, so away from the map's edge it takes no branches. */
static inline unsigned allies_beside(const struct view *view, const struct unit *unit,
                                     struct cell at)
{
    const uint8_t *sides = &view->sides[map_index(view->map, at)];
    unsigned ways = 0;
    if (area_holds(area_grown(map_area(view->map), -1), at)) {
#pragma GCC unroll 8
        for (enum direction way = NORTH; way <= NORTH_WEST; way++)
            ways |= (unsigned)(sides[map_index(view->map, cell_step((struct cell){0, 0}, way))] >>
                                   unit->side &
                               1)
                    << way;
    } else {
        for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
            const int id = view_occupant(view, cell_step(at, way));
            ways |= (unsigned)(id != NOBODY && view->units[id].side == unit->side) << way;
        }
    }
    if (!cell_same(at, unit->at) && cell_within(at, unit->at, 1))
        ways &= ~(1U << direction_towards(at, unit->at));
    return ways;
}

/* Returns the ally in the lowest of these directions from a cell. */
static inline const struct unit *first_ally(const struct view *view, struct cell at, unsigned ways)
{
    const struct cell cell = cell_step(at, (enum direction)__builtin_ctz(ways));
    return &view->units[view->occupant[map_index(view->map, cell)]];
}

static inline bool has_rank(const struct view *view, const struct unit *unit, struct cell at,
                            unsigned allies)
{
    for (; allies; allies &= allies - 1)
        if (first_ally(view, at, allies)->facing == unit->facing)
            return view->edition != EDITION_FORMAT_1;
    return false;
}

static int rank_armour_at(const struct view *view, const struct unit *unit, struct cell at)
{
    if (unit->class->rank_armour == 0)
        return 0;
    for (unsigned allies = allies_beside(view, unit, at); allies; allies &= allies - 1)
        if (first_ally(view, at, allies)->class->rank_armour > 0)
            return unit->class->rank_armour;
    return 0;
}

bool unit_is_in_rank(const struct view *view, const struct unit *unit)
{
    return view->setup->is_encounter
               ? rank_armour_at(view, unit, unit->at) > 0
               : has_rank(view, unit, unit->at, allies_beside(view, unit, unit->at));
}

static bool guards_against(const struct view *view, const struct unit *unit, struct cell from)
{
    return unit->guarding && (view->setup->is_encounter || unit_faces(unit, from));
}

static inline int shelter_percent(const struct view *view, const struct unit *target,
                                  struct cell at, struct cell from)
{
    int percent = view_mount(view, target)->armour +
                  map_terrain(view->map, at)->cover * !cell_within(at, from, 1);
    const unsigned allies = view->setup->is_encounter ? 0 : allies_beside(view, target, at);
    if (allies)
        percent += shelter_of_allies(allies, has_rank(view, target, at, allies),
                                     direction_towards(at, from));
    return min_int(percent, MOST_SHELTER);
}

struct shelter unit_shelter_at(const struct view *view, const struct unit *target, struct cell at,
                               struct cell from)
{
    return (struct shelter){guards_against(view, target, from),
                            shelter_percent(view, target, at, from),
                            .charge_max = unit_rules(view, target, VERB_CHARGE)->charge_max,
                            .armour = rank_armour_at(view, target, at)};
}

int unit_damage_let_through(const struct view *view, const struct unit *target, struct cell from,
                            int damage)
{
    return shelter_lets_through(
        (struct shelter){.percent = shelter_percent(view, target, target->at, from)}, damage);
}

/* Returns the healthiest guard beside the target that faces the attack, or NOBODY. */
static int interceptor(const struct view *view, const struct unit *target, struct cell from)
{
    int best = NOBODY;
    for (unsigned allies = allies_beside(view, target, target->at); allies; allies &= allies - 1) {
        const struct unit *guard = first_ally(view, target->at, allies);
        if (!guards_against(view, guard, from) || guard->fighter.stunned)
            continue;
        const int id = (int)(guard - view->units);
        const int lead = best == NOBODY ? 1 : guard->fighter.hp - view->units[best].fighter.hp;
        if (lead > 0 || (lead == 0 && id < best))
            best = id;
    }
    return best;
}

struct landing unit_landing(const struct view *view, enum verb verb, int target, struct cell from)
{
    if (!verb_is_hostile(verb))
        return (struct landing){.on = target};
    const struct shelter shelter =
        unit_shelter_at(view, &view->units[target], view->units[target].at, from);
    const int guard = verb == VERB_ATTACK && !shelter.guarded && view->edition != EDITION_FORMAT_1
                          ? interceptor(view, &view->units[target], from)
                          : NOBODY;
    if (guard == NOBODY)
        return (struct landing){target, false, shelter};
    return (struct landing){
        guard,
        true,
        {false, MOST_SHELTER,
         .charge_max = unit_rules(view, &view->units[guard], VERB_CHARGE)->charge_max}};
}

struct outcome unit_foresee(const struct view *view, int id, struct cell from, enum verb verb,
                            struct cell aim)
{
    const struct unit *unit = &view->units[id];
    const struct landing landing = unit_landing(
        view, verb, verb_has_target(verb) ? unit_target(view, id, from, aim) : id, from);
    struct fighter actor_state = unit->fighter, target_state = view->units[landing.on].fighter;
    return fighter_turn(unit_rules(view, unit, verb), &actor_state, verb_action(verb),
                        &target_state, landing.shelter);
}
