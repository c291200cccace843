#include "army/squad/control.h"

#include "army/squad/detour.h"
#include "army/squad/machine.h"

enum { BROKEN_ROUNDS = 2, FACING_DISTANCE = 9 };

/* Moves the anchor back among the members, so that a new order takes effect at once. */
static void reset_anchor(struct squad *squad)
{
    struct formation *formation = &squad->formation;
    formation->anchor = squad->middle;
    for (int i = 0; i < formation->count; i++)
        formation->slots[i].cell = formation->slots[i].unit_at;
}

void squad_reshape(struct squad *squad, const struct shape *shape)
{
    squad->formation.shape = shape;
    squad->formation.stale = true;
}

void squad_take_order(struct squad *squad, const struct order *order)
{
    squad->order = *order;
    squad->finished = squad->has_arrived = false;
    squad->hindrance = HINDRANCE_NONE;
    squad->stood_at = squad->middle;
    squad->stood_since = squad->intel->view->round;
    squad->no_contact_until = 0;
    squad->detour = (struct detour){.stood_at = squad->middle};
    if (order->shape && order->shape != squad->formation.shape)
        squad_reshape(squad, order->shape);
    if (squad_is_broken(squad))
        return;
    reset_anchor(squad);
    machine_start(squad, order->kind, order->place);
}

void squad_break(struct squad *squad)
{
    squad->broken_until = squad->intel->view->round + BROKEN_ROUNDS;
    squad->hindrance = HINDRANCE_ROUTED; /* the next report says so */
    reports_add(squad->reports, REPORT_BREAK, squad->number, NOBODY, NULL);
    machine_start(squad, ORDER_RETREAT, (struct area){0});
    squad_update(squad, &(int){0});
}

void squad_place_slots(struct squad *squad, int *budget)
{
    struct formation *formation = &squad->formation;
    const int count = formation->count;
    if (formation->stale && count > 0 && *budget > 0) {
        *budget -= count * count * count;
        formation_assign(formation);
    }
    formation_place(formation, squad->intel->view->map);
}

static void steer(struct squad *squad)
{
    const struct view *view = squad->intel->view;
    struct formation *formation = &squad->formation;
    struct intent *intent = &squad->intent;
    const struct formation before = *formation;
    intent->goal = map_nearest_joined(view->map, formation->orientation, squad->middle,
                                      area_nearest(map_area(view->map), intent->goal));
    intent->loose = intent->loose || !squad->keeps_formation;
    if (intent->loose || !map_joined(view->map, formation->anchor, squad->middle))
        reset_anchor(squad);
    if (!intent->loose)
        formation_march(formation, squad->intel->pathfinder, intent->goal, intent->stop_short);

    /* Face a nearby enemy; or at rest, the enemy's home; or else the direction of travel. */
    const bool threatened = squad->foe_gap <= FACING_DISTANCE;
    if (threatened || cell_within(formation->anchor, intent->goal, intent->stop_short)) {
        formation->facing = before.facing;
        formation->stale = before.stale;
        formation_face(formation, formation->anchor,
                       threatened ? view->units[squad->foe].at : squad->intel->enemy_home);
    }
}

void squad_update(struct squad *squad, int *budget)
{
    if (squad->formation.count == 0)
        return;
    if (squad->broken_until >= 0 && !squad_is_broken(squad)) {
        const struct order standing = squad->order;
        squad->broken_until = -1;
        squad_take_order(squad, &standing);
    }
    machine_run(squad);
    detour_review(squad);
    steer(squad);
    if (!squad->intent.loose)
        squad_place_slots(squad, budget);
}

/* Passengers stay only in the pickup. A crew stays if its vehicle can move, or by its order. */
static bool must_dismount(const struct squad *squad, const struct unit *unit, int pickup)
{
    if (unit->vehicle == NOBODY)
        return false;
    if (unit->presence == UNIT_RIDING)
        return unit->vehicle != pickup;
    return unit_budget(squad->intel->view, unit) == 0 &&
           (squad->order.vehicle != unit->vehicle || squad_is_broken(squad));
}

struct duty squad_duty_for(const struct squad *squad, const struct slot *slot, int pickup)
{
    const struct unit *unit = &squad->intel->view->units[slot->unit];
    const struct intent *intent = &squad->intent;
    const enum order_kind doing = squad_doing(squad);
    const bool is_captain = unit == intel_captain(squad->intel);
    struct duty duty = {
        .doing = doing,
        .post = intent->loose ? intent->goal : slot->cell,
        .loose = intent->loose,
        .goal = intent->goal,
        .slack = intent->stop_short * STEP,
        .facing = squad->formation.facing,
        .aggression = squad_aggression(squad),
        .bounded = intent->bounded,
        .bounds = intent->bounds,
        .bans =
            squad->order.bans | (doing == ORDER_RETREAT || intent->hurries ? 1U << BAN_FIGHT : 0),
        .quarry = intent->quarry,
        .vehicle = intent->crew == slot->unit ? squad->order.vehicle
                   : is_captain               ? pickup
                                              : NOBODY,
        .dismount = must_dismount(squad, unit, pickup),
        .routed = squad_is_broken(squad),
    };
    if (unit->vehicle != NOBODY)
        duty.vehicle = NOBODY;
    const bool unloading = unit->vehicle != NOBODY && unit->vehicle != pickup &&
                           squad->intel->view->vehicles[unit->vehicle].riders > 1 &&
                           !squad->intel->under_human;
    if (unloading || (is_captain && doing == ORDER_FOLLOW))
        duty.post = duty.goal = unit->at;
    const int errand = intel_errand_of(squad->intel, slot->unit);
    if (errand >= 0 && !duty.routed) {
        duty.post = duty.goal = map_nearest_joined(
            squad->intel->view->map, intel_orientation(squad->intel), unit->at,
            intel_centre(squad->intel, squad->intel->view->setup->zones[errand].area));
        duty.loose = true;
        duty.bounded = false;
        duty.slack = 0;
        duty.bans |= 1U << BAN_FIGHT;
    }
    return duty;
}
