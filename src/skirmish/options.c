#include "skirmish/options.h"

bool unit_may_stand(const struct skirmish *battle, int id, struct cell cell)
{
    const struct unit *unit = &battle->units[id];
    const int occupant = skirmish_known_occupant(battle, unit->side, cell);
    return occupant == id || (occupant == NOBODY && (unit->vehicle == NOBODY ||
                                                     skirmish_vehicle_at(battle, cell) == NOBODY));
}

bool unit_may_trade(const struct skirmish *battle, int id, struct cell cell)
{
    const struct unit *unit = &battle->units[id];
    const int other = skirmish_occupant(battle, cell);
    return other != NOBODY && other != id && battle->units[other].side == unit->side &&
           unit->vehicle == NOBODY && battle->units[other].vehicle == NOBODY &&
           cell_within(unit->at, cell, 1) &&
           map_has_exit(battle->map, unit->at, direction_towards(unit->at, cell));
}

bool unit_may_walk(const struct skirmish *battle, int id, const struct path *path)
{
    const struct unit *unit = &battle->units[id];
    const struct overlay barred = skirmish_barred(battle, unit->side);
    int budget = unit_budget(battle, unit);
    struct cell at = unit->at;
    for (int i = 0; i < path->count; i++) {
        if (!map_has_exit(battle->map, at, path->step[i]))
            return false;
        budget -= map_step_cost(battle->map, at, path->step[i]);
        at = cell_step(at, path->step[i]);
        if (budget < 0 || overlay_covers(barred, map_index(battle->map, at)))
            return false;
    }
    return path->count == 0 || unit_may_stand(battle, id, at) ||
           (path->count == 1 && unit_may_trade(battle, id, at));
}

void unit_flood(const struct skirmish *battle, int id, struct search *reach)
{
    const struct unit *unit = &battle->units[id];
    search_flood(reach, unit->at, skirmish_barred(battle, unit->side), unit_budget(battle, unit));
}

int unit_target(const struct skirmish *battle, int id, struct cell from, struct cell aim)
{
    const struct unit *unit = &battle->units[id];
    if (cell_same(aim, from))
        return id;
    /* Its own old cell is empty, or holds whoever it traded places with. */
    return skirmish_known_occupant(battle, unit->side, cell_same(aim, unit->at) ? from : aim);
}

enum obstacle unit_readiness(const struct skirmish *battle, const struct unit *unit, enum deed deed)
{
    static const struct fighter anyone_hurt = {.max_hp = 1};
    if (unit->presence == UNIT_RIDING && deed != DEED_WAIT && deed != DEED_LEAVE)
        return OBSTACLE_PASSENGER;
    switch (deed) {
    case DEED_FIREPOT:
        return unit->firepots > 0 ? OBSTACLE_NONE : OBSTACLE_NONE_LEFT;
    case DEED_SMOKE:
        return unit->smokes > 0 ? OBSTACLE_NONE : OBSTACLE_NONE_LEFT;
    case DEED_BOARD:
        return unit->vehicle == NOBODY ? OBSTACLE_NONE : OBSTACLE_MOUNTED;
    case DEED_LEAVE:
        return unit->vehicle != NOBODY ? OBSTACLE_NONE : OBSTACLE_ON_FOOT;
    default:
        return fighter_refusal(unit_rules(battle, unit, deed), &unit->fighter, (enum action)deed,
                               &anyone_hurt) == REFUSAL_NONE
                   ? OBSTACLE_NONE
                   : OBSTACLE_FIGHTER;
    }
}

static enum obstacle boarding_obstacle(const struct skirmish *battle, int id, struct cell from,
                                       struct cell aim)
{
    const int found = skirmish_vehicle_at(battle, aim);
    if (found == NOBODY)
        return OBSTACLE_NO_TARGET;
    const struct vehicle *vehicle = &battle->vehicles[found];
    const int there = unit_target(battle, id, from, aim);
    const bool has_room = vehicle->riders == 0
                              ? there == NOBODY || there == id
                              : vehicle->riders < vehicle->class->seats &&
                                    battle->units[vehicle->rider[0]].side == battle->units[id].side;
    return has_room ? OBSTACLE_NONE : OBSTACLE_NO_ROOM;
}

static enum obstacle target_obstacle(const struct skirmish *battle, int id, struct cell from,
                                     enum deed deed, struct cell aim)
{
    const struct unit *unit = &battle->units[id];
    if (!map_passable(battle->map, aim))
        return OBSTACLE_NO_TARGET;
    if (deed_is_throw(deed))
        return OBSTACLE_NONE;
    if (deed == DEED_BOARD)
        return boarding_obstacle(battle, id, from, aim);
    const int found = unit_target(battle, id, from, aim);
    if (deed == DEED_LEAVE)
        return found == NOBODY ? OBSTACLE_NONE : OBSTACLE_NO_ROOM;

    if (found == NOBODY || (battle->units[found].side != unit->side) != deed_is_hostile(deed))
        return OBSTACLE_NO_TARGET;
    const struct unit *target = &battle->units[found];
    if (deed == DEED_STUN && (target->fighter.stunned || target->lost_turn))
        return OBSTACLE_JUST_STUNNED;
    return fighter_refusal(unit_rules(battle, unit, deed), &unit->fighter, (enum action)deed,
                           &target->fighter) == REFUSAL_NONE
               ? OBSTACLE_NONE
               : OBSTACLE_FIGHTER;
}

enum obstacle unit_obstacle(const struct skirmish *battle, int id, struct cell from, enum deed deed,
                            struct cell aim)
{
    const struct unit *unit = &battle->units[id];
    enum obstacle obstacle = unit_readiness(battle, unit, deed);
    if (obstacle != OBSTACLE_NONE || !deed_is_aimed(deed))
        return obstacle;
    if ((obstacle = target_obstacle(battle, id, from, deed, aim)) != OBSTACLE_NONE)
        return obstacle;

    const bool in_smoke = battle->marks[map_index(battle->map, from)] & MARK_SMOKE;
    if (!cell_within(from, aim, in_smoke ? 1 : unit_range(battle, unit, deed)))
        return OBSTACLE_OUT_OF_RANGE;
    if (deed == DEED_BOARD || deed == DEED_LEAVE)
        return cell_same(from, aim) || map_has_exit(battle->map, from, direction_towards(from, aim))
                   ? OBSTACLE_NONE
                   : OBSTACLE_OUT_OF_RANGE;
    return skirmish_line_is_clear(battle, from, aim) ? OBSTACLE_NONE : OBSTACLE_OUT_OF_SIGHT;
}

/* `hand` is 1 for the right of the line of the blow, and -1 for the left. */
static bool has_ally_beside(const struct skirmish *battle, const struct unit *target,
                            enum direction blow, int hand)
{
    for (int eighths = 1; eighths <= 3; eighths++) {
        const int other = skirmish_occupant(
            battle, cell_step(target->at, direction_turned(blow, hand * eighths)));
        if (other != NOBODY && battle->units[other].side == target->side)
            return true;
    }
    return false;
}

struct shelter unit_shelter(const struct skirmish *battle, const struct unit *target,
                            struct cell from)
{
    const enum direction blow = direction_towards(target->at, from);
    const bool covered =
        map_terrain(battle->map, target->at) == TERRAIN_COVER && !cell_within(target->at, from, 1);
    const int percent = skirmish_mount(battle, target)->armour + covered * SHELTER_OF_COVER +
                        SHELTER_OF_ALLY * (has_ally_beside(battle, target, blow, 1) +
                                           has_ally_beside(battle, target, blow, -1));
    return (struct shelter){target->guarding && unit_faces(target, from),
                            min_int(percent, MOST_SHELTER)};
}

struct outcome unit_resolve(const struct skirmish *battle, const struct unit *unit,
                            struct cell from, enum deed deed, const struct unit *target,
                            struct fighter *actor_state, struct fighter *target_state)
{
    return fighter_turn(unit_rules(battle, unit, deed), actor_state,
                        deed_is_action(deed) ? (enum action)deed : ACTION_NONE, target_state,
                        deed_is_hostile(deed) ? unit_shelter(battle, target, from)
                                              : (struct shelter){0});
}

struct outcome unit_foresee(const struct skirmish *battle, int id, struct cell from, enum deed deed,
                            struct cell aim)
{
    const struct unit *unit = &battle->units[id];
    const bool has_target = deed_is_action(deed) && deed_is_aimed(deed);
    const struct unit *target =
        has_target ? &battle->units[unit_target(battle, id, from, aim)] : unit;
    struct fighter actor_state = unit->fighter, target_state = target->fighter;
    return unit_resolve(battle, unit, from, deed, target, &actor_state, &target_state);
}
