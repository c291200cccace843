/* A squad's round: look about, run the machine, steer the formation, and tell each unit. */
#include <string.h>

#include "army/staff.h"

enum { BROKEN_ROUNDS = 2, FACING_DISTANCE = 9 };

int squad_aggression(const struct squad *squad)
{
    static const int usual[ORDER_KINDS] = {
        [ORDER_MOVE] = 3,    [ORDER_ATTACK] = 5, [ORDER_HOLD] = 2,
        [ORDER_CAPTURE] = 3, [ORDER_MAN] = 2,    [ORDER_FOLLOW] = 4,
        [ORDER_PATROL] = 5,  [ORDER_SEARCH] = 5, [ORDER_REGROUP] = 2};
    return squad->order.aggression == USUAL_AGGRESSION ? usual[squad->order.kind]
                                                       : squad->order.aggression;
}

struct state_text squad_state_text(const struct squad *squad)
{
    struct state_text state;
    char *end = state.text;
    *end = '\0';
    for (int i = 0; i < squad->depth; i++)
        end = stpcpy(stpcpy(end, i ? " > " : ""), order_names[squad->stack[i].kind]);
    return state;
}

void squad_survey(struct army *army, struct squad *squad)
{
    const struct skirmish *battle = army->kit.battle;
    struct formation *formation = &squad->formation;
    for (int i = 0; i < formation->count; i++) {
        struct slot *slot = &formation->slots[i];
        const struct unit *unit = &battle->units[slot->unit];
        slot->unit_at = unit->at;
        slot->pace = unit_budget(battle, unit);
        slot->excused = army_is_by_hand(army, slot->unit);
    }
    squad->middle = formation_middle(formation);
    squad->foe = NOBODY;
    squad->foe_gap = INT_MAX;
    for (int i = 0, least = INT_MAX; formation->count > 0 && i < army->seen.count; i++) {
        const int distance = cell_distance(squad->middle, battle->units[army->seen.ids[i]].at);
        if (distance < least) {
            least = distance;
            squad->foe = army->seen.ids[i];
        }
    }
    for (int i = 0; squad->foe != NOBODY && i < formation->count; i++)
        squad->foe_gap = min_int(
            squad->foe_gap,
            cells_in(cell_distance(formation->slots[i].unit_at, battle->units[squad->foe].at)));
}

/* The anchor starts again from among the members, so that a new order is felt at once. */
static void gather_anchor(struct squad *squad)
{
    struct formation *formation = &squad->formation;
    formation->anchor = squad->middle;
    for (int i = 0; i < formation->count; i++)
        formation->slots[i].cell = formation->slots[i].unit_at;
}

void squad_take_order(struct army *army, struct squad *squad, const struct order *order)
{
    squad->order = *order;
    squad->finished = false;
    squad->calm_until = 0;
    if (order->shape && order->shape != squad->formation.shape) {
        squad->formation.shape = order->shape;
        squad->formation.stale = true;
    }
    if (squad_is_broken(army, squad))
        return;
    gather_anchor(squad);
    machine_start(army, squad, order->kind, order->place);
}

void squad_break(struct army *army, struct squad *squad)
{
    squad->broken_until = army->kit.battle->round + BROKEN_ROUNDS;
    army->reassign = true;
    army_note(army, NOTE_BREAK, squad, NOBODY, NULL);
    machine_start(army, squad, ORDER_RETREAT, (struct area){0});
    squad_update(army, squad);
}

void squad_place_slots(struct army *army, struct squad *squad)
{
    struct formation *formation = &squad->formation;
    const int count = formation->count;
    if (formation->stale && count > 0 && army->assign_credit > 0) {
        army->assign_credit -= count * count * count;
        formation_assign(formation);
    }
    formation_place(formation, army->kit.battle->map);
}

static void steer(struct army *army, struct squad *squad)
{
    const struct skirmish *battle = army->kit.battle;
    struct formation *formation = &squad->formation;
    struct intent *intent = &squad->intent;
    const struct formation before = *formation;
    intent->goal = map_nearest_joined(battle->map, squad->middle,
                                      area_nearest(map_area(battle->map), intent->goal));
    intent->loose = intent->loose || !army->kit.layers.formations;
    if (intent->loose || !map_joined(battle->map, formation->anchor, squad->middle))
        gather_anchor(squad);
    if (!intent->loose)
        formation_march(formation, army->kit.pathfinder, intent->goal, intent->short_by);

    /* It faces the way it goes, unless an enemy is near; and at rest, the way one may come. */
    const bool threatened = squad->foe_gap <= FACING_DISTANCE;
    if (threatened || cell_within(formation->anchor, intent->goal, intent->short_by)) {
        formation->facing = before.facing;
        formation->stale = before.stale;
        formation_face(formation, formation->anchor,
                       threatened ? battle->units[squad->foe].at : army->kit.enemy_home);
    }
    if (!intent->loose)
        squad_place_slots(army, squad);
}

void squad_update(struct army *army, struct squad *squad)
{
    if (squad->formation.count == 0)
        return;
    if (squad->broken_until >= 0 && !squad_is_broken(army, squad)) {
        const struct order standing = squad->order;
        squad->broken_until = -1;
        squad_take_order(army, squad, &standing);
    }
    machine_run(army, squad);
    steer(army, squad);
}

/* A passenger stays aboard for its lift. A crew stays while it can move, or is meant to be there.
 */
static bool must_dismount(const struct army *army, const struct squad *squad,
                          const struct unit *unit)
{
    if (unit->vehicle == NOBODY)
        return false;
    if (unit->presence == UNIT_RIDING)
        return unit->vehicle != army->lift;
    return unit_budget(army->kit.battle, unit) == 0 &&
           (squad->order.vehicle != unit->vehicle || squad_is_broken(army, squad));
}

struct duty squad_duty_for(const struct army *army, const struct squad *squad, int id)
{
    const struct unit *unit = &army->kit.battle->units[id];
    const struct slot *slot = &squad->formation.slots[army_soldier(army, id)->slot];
    const struct intent *intent = &squad->intent;
    const enum order_kind doing = squad_doing(squad);
    const bool is_captain = unit == army_captain(army);
    struct duty duty = {
        .doing = doing,
        .post = intent->loose ? intent->goal : slot->cell,
        .loose = intent->loose,
        .facing = squad->formation.facing,
        .aggression = squad_aggression(squad),
        .bounded = intent->bounded,
        .ground = intent->ground,
        .bans = squad->order.bans | (doing == ORDER_RETREAT ? 1U << BAN_FIGHT : 0),
        .quarry = intent->quarry,
        .vehicle = intent->crew == id ? squad->order.vehicle
                   : is_captain       ? army->lift
                                      : NOBODY,
        .dismount = must_dismount(army, squad, unit),
        .routed = squad_is_broken(army, squad),
    };
    if (unit->vehicle != NOBODY)
        duty.vehicle = NOBODY;
    const bool unloading = unit->vehicle != NOBODY && unit->vehicle != army->lift &&
                           army->kit.battle->vehicles[unit->vehicle].riders > 1 &&
                           !army->under_human;
    if (unloading || (is_captain && doing == ORDER_FOLLOW))
        duty.post = unit->at;
    return duty;
}
