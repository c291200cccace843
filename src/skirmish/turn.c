/* Carrying out a unit's command. */
#include "skirmish/field.h"
#include "skirmish/options.h"

static void tell_move(struct skirmish *battle, int id, struct cell from, const struct path *path)
{
    struct event *event = field_tell(battle, EVENT_MOVE, id, battle->units[id].at);
    event->from = from;
    event->path = *path;
}

static bool holds_enemy(const struct skirmish *battle, const struct unit *unit, struct cell cell)
{
    const int other = skirmish_occupant(battle, cell);
    return other != NOBODY && battle->units[other].side != unit->side;
}

/* Cuts a path short of any unseen enemy on it, and back to a cell that is free. */
static bool cut_at_ambush(const struct skirmish *battle, int id, struct path *path)
{
    struct cell at = battle->units[id].at;
    for (int i = 0, free_steps = 0; i < path->count; i++) {
        at = cell_step(at, path->step[i]);
        if (holds_enemy(battle, &battle->units[id], at)) {
            path->count = free_steps;
            return true;
        }
        free_steps = unit_may_stand(battle, id, at) ? i + 1 : free_steps;
    }
    return false;
}

static void walk(struct skirmish *battle, int id, const struct path *path)
{
    struct unit *unit = &battle->units[id];
    const struct cell from = unit->at, to = path_end(path, from);
    field_lift(battle, id);
    const int traded = skirmish_occupant(battle, to);
    if (traded != NOBODY) {
        field_lift(battle, traded);
        field_put(battle, traded, from);
    }
    field_put(battle, id, to);
    unit->facing = path->step[path->count - 1];
    tell_move(battle, id, from, path);
    if (traded != NOBODY) {
        tell_move(battle, traded, to,
                  &(struct path){1, {(uint8_t)direction_turned(unit->facing, DIRECTIONS / 2)}});
        field_look(battle, traded);
    }
    field_look(battle, id);
}

static void board(struct skirmish *battle, int id, struct cell aim)
{
    struct unit *unit = &battle->units[id];
    field_lift(battle, id);
    unit->vehicle = skirmish_vehicle_at(battle, aim);
    struct vehicle *vehicle = &battle->vehicles[unit->vehicle];
    vehicle->rider[vehicle->riders++] = id;
    if (vehicle->riders == 1) {
        field_put(battle, id, aim);
        field_look(battle, id);
    } else {
        unit->at = aim;
        unit->presence = UNIT_RIDING;
        unit->seen = false;
    }
}

static void leave(struct skirmish *battle, int id, struct cell aim)
{
    struct unit *unit = &battle->units[id];
    if (unit->presence == UNIT_ON_FIELD)
        field_lift(battle, id);
    unit->presence = UNIT_RIDING; /* so that it watches nobody until it is down */
    field_unseat(battle, id);
    field_put(battle, id, aim);
    field_look(battle, id);
}

static void act(struct skirmish *battle, int id, enum deed deed, struct cell aim)
{
    struct unit *unit = &battle->units[id];
    const int target_id =
        deed_is_action(deed) && deed_is_aimed(deed) ? skirmish_occupant(battle, aim) : id;
    struct unit *target = &battle->units[target_id];
    struct event *event = field_tell(battle, EVENT_DEED, id, aim);
    event->deed = deed;
    event->target = target_id;
    event->outcome =
        unit_resolve(battle, unit, unit->at, deed, target, &unit->fighter, &target->fighter);
    unit->guarding = outcome_guards(&event->outcome);
    if (!cell_same(aim, unit->at))
        unit->facing = direction_towards(unit->at, aim);

    if (target->fighter.hp == 0)
        field_fell(battle, target_id);
    else if (deed_is_throw(deed))
        field_throw(battle, id, deed, aim);
    else if (deed == DEED_BOARD)
        board(battle, id, aim);
    else if (deed == DEED_LEAVE)
        leave(battle, id, aim);
}

bool skirmish_allows(const struct skirmish *battle, const struct unit_command *command)
{
    const int id = battle->actor;
    if (id == NOBODY || (battle->has_moved && (command->path.count > 0 || command->moves_only)) ||
        !unit_may_walk(battle, id, &command->path))
        return false;
    return command->moves_only ||
           unit_obstacle(battle, id, path_end(&command->path, battle->units[id].at), command->deed,
                         command->aim) == OBSTACLE_NONE;
}

bool skirmish_command(struct skirmish *battle, const struct unit_command *command)
{
    if (!skirmish_allows(battle, command))
        return false;
    const int id = battle->actor;
    const struct unit *unit = &battle->units[id];
    struct path path = command->path;
    battle->event_count = 0;
    battle->has_moved = true;
    bool ambushed = cut_at_ambush(battle, id, &path);
    if (path.count > 0)
        walk(battle, id, &path);
    /* The move may have shown that the cell to step onto is taken. */
    ambushed = ambushed || (!command->moves_only && command->deed >= DEED_BOARD &&
                            holds_enemy(battle, unit, command->aim));
    if (ambushed)
        field_tell(battle, EVENT_AMBUSH, id, unit->at);
    if (ambushed || !command->moves_only) {
        act(battle, id, ambushed ? DEED_WAIT : command->deed, ambushed ? unit->at : command->aim);
        battle->actor = NOBODY;
    }
    objective_judge(battle);
    return true;
}
