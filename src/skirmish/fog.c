#include "skirmish/fog.h"

void fog_init(struct skirmish *battle)
{
    const struct view *truth = &battle->truth;
    /* The sides may not know where and when units arrive. */
    struct setup *known = ARENA_NEW(&battle->arena, struct setup, 1);
    *known = *truth->setup;
    known->units = known->is_encounter ? known->units : NULL;
    for (int side = 0; side < SIDES; side++) {
        struct view *view = &battle->view[side];
        *view = view_new(&battle->arena, side, known, truth->rules, battle->smoke);
        view->edition = truth->edition;
        view->force[0] = truth->force[0];
        view->force[1] = truth->force[1];
        for (int id = 0; id < known->unit_count; id++) {
            const struct unit *unit = &truth->units[id];
            view->units[id] = unit->side == side || known->is_encounter
                                  ? *unit
                                  : (struct unit){.presence = UNIT_UNSEEN,
                                                  .side = unit->side,
                                                  .class = unit->class,
                                                  .vehicle = NOBODY,
                                                  .named = NOBODY};
        }
    }
}

/* Whether a side knows a unit's state after this step: the unit is its own, or in sight, or was
 * seen to fall or board. The view still holds the unit as it was before the step. */
static inline bool is_witnessed(const struct skirmish *battle, const struct view *view, int id)
{
    const struct unit *unit = &battle->truth.units[id];
    if (unit->side == view->side || battle->sightings[id].seen || view->setup->is_encounter)
        return true;
    if (view->units[id].presence != UNIT_ON_FIELD)
        return false;
    return unit->presence == UNIT_FALLEN ||
           (unit->presence == UNIT_RIDING &&
            battle->sightings[battle->truth.vehicles[unit->vehicle].rider[0]].seen);
}

/* The step's last aim is the one that has just been taken. */
static void learn_new_aim(struct skirmish *battle, const struct view *view)
{
    struct aim *aim = &battle->truth.aims[battle->truth.aim_count - 1];
    aim->known_to[view->side] = aim->seen_taken_by[view->side] = true;
}

static bool forget_pot(struct view *view, struct cell at)
{
    for (int i = 0; i < view->aim_count; i++) {
        if (view->aims[i].is_thrown && cell_same(view->aims[i].at, at)) {
            view_remove_aim(view, i);
            return true;
        }
    }
    return false;
}

/* Passes on an event without saying who caused it or from where. */
static void pass_on_anonymous(struct view *view, const struct event *event)
{
    view_add_event(view, &(struct event){event->kind, NOBODY, event->target, event->to, event->to,
                                         event->verb,
                                         .outcome = {event->outcome.action, event->outcome.result,
                                                     .amount = event->outcome.amount},
                                         .intercepted = event->intercepted});
}

static void pass_on_verb(struct skirmish *battle, struct view *view, const struct event *event)
{
    if (!is_witnessed(battle, view, event->target))
        return;
    if (!is_witnessed(battle, view, event->unit)) {
        if (view->units[event->target].side == view->side)
            pass_on_anonymous(view, event);
        return;
    }
    view_add_event(view, event);
    if (event->verb == VERB_FIREPOT)
        learn_new_aim(battle, view);
}

/* The path of an enemy that steps out of the fog is withheld. */
static void pass_on_move(struct view *view, const struct event *event)
{
    struct event *known = view_add_event(view, event);
    if (view->units[event->unit].presence == UNIT_UNSEEN) {
        known->from = known->to;
        known->path = (struct path){0};
    }
}

/* A unit that is pushed or pinned may not have seen by whom, and may be pushed out of the fog. */
static void pass_on_effect(const struct skirmish *battle, struct view *view,
                           const struct event *event)
{
    struct event *known = view_add_event(view, event);
    if (!is_witnessed(battle, view, event->target))
        known->target = NOBODY;
    if (view->units[event->unit].presence == UNIT_UNSEEN)
        known->from = known->to;
}

static void pass_on_event(struct skirmish *battle, struct view *view, const struct event *event)
{
    switch (event->kind) {
    case EVENT_CAPTURE:
        view->holder[event->target] = battle->truth.holder[event->target];
        view_add_event(view, event);
        break;
    case EVENT_ROUND:
        view_add_event(view, event);
        break;
    case EVENT_SIGHTING:
        if (view->units[event->unit].side != view->side && battle->sightings[event->unit].seen)
            view_add_event(view, event);
        break;
    case EVENT_BURST:
        if (forget_pot(view, event->to))
            pass_on_anonymous(view, event);
        break;
    case EVENT_VERB:
        pass_on_verb(battle, view, event);
        break;
    case EVENT_MOVE:
        if (is_witnessed(battle, view, event->unit))
            pass_on_move(view, event);
        break;
    case EVENT_AIM:
        if (is_witnessed(battle, view, event->unit)) {
            view_add_event(view, event);
            learn_new_aim(battle, view);
        }
        break;
    case EVENT_PUSH:
    case EVENT_COLLISION:
    case EVENT_PIN:
        if (is_witnessed(battle, view, event->unit))
            pass_on_effect(battle, view, event);
        break;
    case EVENT_RELEASE:
    case EVENT_ARRIVAL:
    case EVENT_AMBUSH:
    case EVENT_LOST_TURN:
    case EVENT_BURN:
    case EVENT_FALL:
    case EVENT_TELL:
        if (is_witnessed(battle, view, event->unit)) {
            const struct unit *unit = &view->units[event->unit];
            view->force[unit->side].standing -=
                event->kind == EVENT_FALL && !class_is_object(unit->class);
            view_add_event(view, event);
        }
        break;
    }
}

static void update_unit(const struct skirmish *battle, struct view *view, int id)
{
    const struct unit *unit = &battle->truth.units[id];
    struct unit *known = &view->units[id];
    const bool was_shown = known->presence == UNIT_ON_FIELD;
    if (known->presence == UNIT_UNSEEN && !battle->sightings[id].seen)
        return;
    /* Passengers are hidden, even those who were seen to board. */
    const bool is_known = is_witnessed(battle, view, id) &&
                          (unit->side == view->side || unit->presence != UNIT_RIDING);
    const bool is_shown = is_known && unit->presence == UNIT_ON_FIELD;
    const bool stays = was_shown && is_shown && cell_same(known->at, unit->at);
    if (was_shown && !stays)
        view_remove(view, id);
    if (is_known) {
        *known = *unit;
    } else if (was_shown) {
        known->presence = UNIT_UNSEEN;
        known->lost_round = battle->truth.round;
    }
    if (is_shown && !stays)
        view_put(view, id);
}

static bool is_crewed_by_us(const struct view *view, const struct vehicle *vehicle)
{
    return vehicle->riders > 0 && view->units[vehicle->rider[0]].side == view->side;
}

static void update_vehicle(const struct skirmish *battle, struct view *view, int number)
{
    const struct vehicle *vehicle = &battle->truth.vehicles[number];
    struct vehicle *known = &view->vehicles[number];
    if (is_crewed_by_us(view, vehicle)) {
        *known = *vehicle;
    } else if (vehicle->riders > 0 && battle->sightings[vehicle->rider[0]].seen) {
        *known = (struct vehicle){vehicle->class, vehicle->at, .riders = 1,
                                  .rider = {vehicle->rider[0]}};
    } else if (!known->missing && cell_same(known->at, vehicle->at) &&
               known->riders + vehicle->riders == 0) {
        return; /* The usual case, which needs no sight test. */
    } else if (vehicle->riders == 0 &&
               (is_crewed_by_us(view, known) || view_in_sight(view, vehicle->at))) {
        *known = (struct vehicle){vehicle->class, .at = vehicle->at};
    } else if (!known->missing && view_in_sight(view, known->at)) {
        *known = (struct vehicle){vehicle->class, known->at, .missing = true};
    }
}

static bool sees_aim(const struct view *view, const struct aim *aim)
{
    for (int i = 0; i < aim->count; i++)
        if (map_passable(view->map, aim->cell[i]) && view_in_sight(view, aim->cell[i]))
            return true;
    return false;
}

/* Gives a view the aims that its side has seen taken, or seen any cell of. It learns whose an aim
 * is only from a unit that it sees aiming, and then remembers. Returns true if any stay hidden. */
static bool share_aims(struct skirmish *battle, struct view *view)
{
    bool hidden = false;
    view->aim_count = 0;
    for (int i = 0; i < battle->truth.aim_count; i++) {
        struct aim *aim = &battle->truth.aims[i];
        if (!aim->known_to[view->side] && !sees_aim(view, aim)) {
            hidden = true;
            continue;
        }
        if (!aim->known_to[view->side] && aim->is_thrown)
            pass_on_anonymous(view,
                              &(struct event){EVENT_VERB, .target = NOBODY, .to = aim->at,
                                              .verb = VERB_FIREPOT, .outcome.action = ACTION_NONE});
        aim->known_to[view->side] = true;
        if (!aim->is_thrown && unit_is_present(&view->units[aim->by]))
            aim->seen_taken_by[view->side] = true;
        struct aim *known = view_add_aim(view, aim);
        known->known_to[!view->side] = known->seen_taken_by[!view->side] = false;
        if (!aim->seen_taken_by[view->side])
            known->by = NOBODY;
    }
    return hidden;
}

/* Whether the step could have moved a vehicle, changed its riders, or brought ground in sight. */
static bool may_affect_vehicles(const struct view *truth)
{
    for (int i = 0; i < truth->event_count; i++) {
        const struct event *event = &truth->events[i];
        if (event->kind != EVENT_VERB || event->verb == VERB_BOARD || event->verb == VERB_LEAVE)
            return true;
    }
    return false;
}

static void update_status(const struct view *truth, struct view *view)
{
    const bool sees_actor = truth->actor != NOBODY && unit_is_present(&view->units[truth->actor]);
    view->round = truth->round;
    view->actor = sees_actor ? truth->actor : NOBODY;
    view->has_moved = sees_actor && truth->has_moved;
    view->verdict = truth->verdict;
    view->ending = truth->ending;
    for (int side = 0; side < SIDES; side++) {
        view->force[side].points = truth->force[side].points;
        /* Once the battle is over, both sides learn the true losses. */
        if (truth->verdict != VERDICT_OPEN)
            view->force[side].standing = truth->force[side].standing;
    }
}

void fog_update(struct skirmish *battle)
{
    if (battle->is_trial)
        return;
    const struct view *truth = &battle->truth;
    const int vehicles = may_affect_vehicles(truth) ? truth->setup->vehicle_count : 0;
    bool has_hidden_aim = false;
    for (struct view *view = battle->view; view < battle->view + SIDES; view++) {
        view->event_count = 0;
        for (int i = 0; i < truth->event_count; i++)
            pass_on_event(battle, view, &truth->events[i]);
        for (int i = 0; i < battle->changed.count; i++)
            update_unit(battle, view, battle->changed.ids[i]);
        for (int i = 0; i < vehicles; i++)
            update_vehicle(battle, view, i);
        if (battle->must_share_aims && share_aims(battle, view))
            has_hidden_aim = true;
        update_status(truth, view);
    }
    battle->must_share_aims = has_hidden_aim;
    for (int i = 0; i < battle->changed.count; i++)
        battle->sightings[battle->changed.ids[i]].changed = false;
    battle->changed.count = 0;
}

void fog_pass_on_tell(struct skirmish *battle, const struct event *tell)
{
    for (struct view *view = battle->view; view < battle->view + SIDES; view++) {
        pass_on_event(battle, view, tell);
        update_unit(battle, view, tell->unit);
    }
}
