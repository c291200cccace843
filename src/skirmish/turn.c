/* Carrying out a unit's command. */
#include <assert.h>

#include "skirmish/blow.h"
#include "skirmish/field.h"
#include "skirmish/fog.h"
#include "skirmish/options.h"

static void emit_move(struct skirmish *battle, int id, struct cell from, const struct path *path)
{
    struct event *event = emit_event(battle, EVENT_MOVE, id, battle->truth.units[id].at);
    event->from = from;
    event->path = *path;
}

/* Cuts a path short of an unseen enemy on it, or a vehicle at its end. Returns whether it did. */
static bool cut_at_ambush(const struct view *truth, int id, struct path *path)
{
    const struct unit *unit = &truth->units[id];
    const struct overlay enemies = view_enemy_cells(truth, unit->side);
    struct cell at = unit->at;
    int free_steps = 0;
    bool ambushed = false;
    for (int i = 0; i < path->count && !ambushed; i++) {
        at = cell_step(at, path->step[i]);
        ambushed = overlay_covers(enemies, map_index(truth->map, at));
        if (unit_may_stand(truth, id, at))
            free_steps = i + 1;
    }
    ambushed = ambushed || (unit->vehicle != NOBODY && free_steps < path->count);
    if (ambushed)
        path->count = free_steps;
    return ambushed;
}

static void walk(struct skirmish *battle, int id, const struct path *path)
{
    struct unit *unit = &battle->truth.units[id];
    const struct cell from = unit->at, to = path_end(path, from);
    field_remove(battle, id);
    const int traded = view_occupant(&battle->truth, to);
    if (traded != NOBODY) {
        field_remove(battle, traded);
        field_put(battle, traded, from);
    }
    field_put(battle, id, to);
    unit->facing = path->step[path->count - 1];
    emit_move(battle, id, from, path);
    if (traded != NOBODY) {
        const enum direction back = direction_turned(unit->facing, DIRECTIONS / 2);
        emit_move(battle, traded, to, &(struct path){1, {(uint8_t)back}});
        field_shift_aim(battle, traded, back);
        field_update_sight(battle, traded);
    }
    field_update_sight(battle, id);
}

static void board(struct skirmish *battle, int id, struct cell aim)
{
    struct unit *unit = &battle->truth.units[id];
    field_remove(battle, id);
    unit->vehicle = view_vehicle_at(&battle->truth, aim);
    struct vehicle *vehicle = &battle->truth.vehicles[unit->vehicle];
    vehicle->rider[vehicle->riders++] = id;
    if (vehicle->riders == 1) {
        field_put(battle, id, aim);
        field_update_sight(battle, id);
    } else {
        unit->at = aim;
        unit->presence = UNIT_RIDING;
        battle->sightings[id].seen = false;
    }
}

static void leave(struct skirmish *battle, int id, struct cell aim)
{
    struct unit *unit = &battle->truth.units[id];
    if (unit->presence == UNIT_ON_FIELD)
        field_remove(battle, id);
    unit->presence = UNIT_RIDING; /* so that it sees nobody until it is on its cell */
    field_unseat(battle, id);
    field_put(battle, id, aim);
    field_update_sight(battle, id);
}

/* Uses the actor's view, not yet updated for this step, so that the result matches the preview. */
static struct landing landing_of(const struct skirmish *battle, int id, enum verb verb, int target)
{
    const struct view *truth = &battle->truth;
    const struct unit *unit = &truth->units[id];
    if (truth->edition != EDITION_FORMAT_1)
        return unit_landing(skirmish_view(battle, unit->side), verb, target, unit->at);
    struct landing landing = unit_landing(truth, verb, target, unit->at);
    landing.shelter.charge_max = unit_rules(truth, unit, VERB_ATTACK)->charge_max;
    return landing;
}

static void take_aim(struct skirmish *battle, int id, struct cell at)
{
    struct unit *unit = &battle->truth.units[id];
    fighter_count_down(&unit->fighter);
    field_add_aim(battle, unit_aim(&battle->truth, id, unit->at, at));
    emit_event(battle, EVENT_AIM, id, at);
}

static void act(struct skirmish *battle, int id, enum verb verb, struct cell aim)
{
    struct unit *unit = &battle->truth.units[id];
    unit_end_pin(unit);
    if (!cell_same(aim, unit->at))
        unit->facing = direction_towards(unit->at, aim);
    if (unit_aims(&battle->truth, unit, verb)) {
        take_aim(battle, id, aim);
        return;
    }
    const int target = verb_has_target(verb) ? view_occupant(&battle->truth, aim) : id;
    const struct outcome outcome =
        blow_land(battle, id, &unit->fighter, verb, aim, landing_of(battle, id, verb, target));
    unit->guarding = outcome_guards(&outcome);

    if (unit->fighter.hp == 0)
        field_set_fallen(battle, id);
    else if (verb_is_throw(verb))
        field_throw(battle, id, verb, aim);
    else if (verb == VERB_BOARD)
        board(battle, id, aim);
    else if (verb == VERB_LEAVE)
        leave(battle, id, aim);
}

bool skirmish_allows(const struct skirmish *battle, const struct unit_command *command)
{
    const struct view *truth = &battle->truth;
    if (truth->actor == NOBODY)
        return false;
    const struct view *view = skirmish_view(battle, truth->units[truth->actor].side);
    if (unit_may_do(view, command))
        return true;
    struct view with_true_vehicles = *view;
    with_true_vehicles.vehicles = truth->vehicles;
    return truth->edition == EDITION_FORMAT_1 && unit_may_do(&with_true_vehicles, command);
}

/* The move may have shown that the vehicle has gone, or that the cell to step onto is taken. */
static bool is_preempted(const struct view *truth, const struct unit_command *command)
{
    return !command->moves_only && (command->verb == VERB_BOARD || command->verb == VERB_LEAVE) &&
           unit_obstacle(truth, truth->actor, truth->units[truth->actor].at, command->verb,
                         command->aim) != OBSTACLE_NONE;
}

void skirmish_command(struct skirmish *battle, const struct unit_command *command)
{
    assert(skirmish_allows(battle, command));
    struct view *truth = &battle->truth;
    const int id = truth->actor;
    struct unit *unit = &truth->units[id];
    struct path path = command->path;
    truth->event_count = 0;
    truth->has_moved = true;
    bool ambushed = cut_at_ambush(truth, id, &path);
    if (path.count > 0)
        walk(battle, id, &path);
    ambushed = ambushed || is_preempted(truth, command);
    if (ambushed)
        emit_event(battle, EVENT_AMBUSH, id, unit->at);
    if (ambushed || !command->moves_only) {
        act(battle, id, ambushed ? VERB_WAIT : command->verb, ambushed ? unit->at : command->aim);
        if (command->faces_front && truth->edition != EDITION_FORMAT_1)
            unit->facing = command->front;
        truth->actor = NOBODY;
    }
    objective_judge(battle);
    fog_update(battle);
}
