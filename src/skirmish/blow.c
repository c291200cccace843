#include "skirmish/blow.h"

#include "skirmish/field.h"
#include "skirmish/fog.h"

enum { COLLISION_DAMAGE = 1 /* to each of two units */ };

/* Hurts a unit by fire or by a collision, which nothing shelters it from. */
static void hurt(struct skirmish *battle, enum event_kind kind, int id, int by, int damage)
{
    struct unit *unit = &battle->truth.units[id];
    struct event *event = emit_event(battle, kind, id, unit->at);
    event->target = by;
    event->outcome.amount = damage;
    fighter_hurt(&unit->fighter, damage);
    if (unit->fighter.hp == 0)
        field_set_fallen(battle, id);
}

static void push(struct skirmish *battle, int id, int by, enum direction way)
{
    struct unit *unit = &battle->truth.units[id];
    const struct cell from = unit->at, to = cell_step(from, way);
    const struct terrain *terrain = map_terrain(battle->truth.map, to);
    const int other = view_occupant(&battle->truth, to);
    if (!terrain->passable) {
        if (terrain->spoils_aim)
            field_cancel_aim(battle, id);
        hurt(battle, EVENT_COLLISION, id, by, terrain->collision);
    } else if (other != NOBODY) {
        hurt(battle, EVENT_COLLISION, id, by, COLLISION_DAMAGE);
        hurt(battle, EVENT_COLLISION, other, by, COLLISION_DAMAGE);
    } else {
        struct event *event = emit_event(battle, EVENT_PUSH, id, to);
        event->target = by;
        field_remove(battle, id);
        field_put(battle, id, to);
        field_shift_aim(battle, id, way);
        field_update_sight(battle, id);
        unit->facing = way;
    }
}

/* A parry, or a guard that steps in, stops the push and the pin too. */
static void follow_through(struct skirmish *battle, int id, int hit)
{
    const struct unit *unit = &battle->truth.units[id];
    const struct unit_class *class = view_mount(&battle->truth, unit);
    struct unit *target = &battle->truth.units[hit];
    if ((!class->pin && !class->push) || target->vehicle != NOBODY ||
        class_is_object(target->class))
        return;
    if (class->pin && unit_can_be_pinned(target)) {
        target->pinned = true;
        emit_event(battle, EVENT_PIN, hit, target->at)->target = id;
    }
    if (class->push)
        push(battle, hit, id, direction_towards(unit->at, target->at));
}

struct outcome blow_land(struct skirmish *battle, int id, struct fighter *actor, enum verb verb,
                         struct cell aim, struct landing landing)
{
    struct unit *unit = &battle->truth.units[id], *target = &battle->truth.units[landing.on];
    const struct outcome outcome =
        fighter_turn(unit_rules(&battle->truth, unit, verb), actor, verb_action(verb),
                     &target->fighter, landing.shelter);
    struct event *event = emit_event(battle, EVENT_VERB, id, aim);
    event->verb = verb;
    event->target = landing.on;
    event->intercepted = landing.intercepted;
    event->outcome = outcome;
    fog_touch(battle, landing.on);
    if (landing.intercepted) {
        fighter_gain_charge(&target->fighter, landing.shelter.charge_max);
        target->guarding = false;
    }
    if (target != unit && target->fighter.hp == 0)
        field_set_fallen(battle, landing.on);
    else if (verb == VERB_ATTACK && outcome.result == TURN_DONE && !landing.intercepted)
        follow_through(battle, id, landing.on);
    else if (verb == VERB_STUN && outcome.result == TURN_DONE)
        field_cancel_aim(battle, landing.on);
    else if (verb == VERB_DEBUFF)
        field_update_aim(battle, landing.on);
    return outcome;
}

static void burst(struct skirmish *battle, const struct aim *pot)
{
    emit_event(battle, EVENT_BURST, pot->by, pot->at);
    for (int i = 0; i < pot->count; i++) {
        const int id = view_occupant(&battle->truth, pot->cell[i]);
        if (id != NOBODY)
            hurt(battle, EVENT_BURN, id, NOBODY, pot->damage);
    }
}

/* Every unit in the aim gets the whole blow. They are listed first, since a push may move one. */
static void release(struct skirmish *battle, const struct aim *aim)
{
    struct view *truth = &battle->truth;
    struct unit *unit = &truth->units[aim->by];
    int hit[AIM_MOST_CELLS] = {0};
    emit_event(battle, EVENT_RELEASE, aim->by, aim->at);
    for (int i = 0; i < aim->count; i++)
        hit[i] = view_occupant(truth, aim->cell[i]);
    for (int i = 0; i < aim->count; i++) {
        if (hit[i] == NOBODY || hit[i] == aim->by || truth->units[hit[i]].presence != UNIT_ON_FIELD)
            continue;
        struct fighter striker = unit->fighter;
        blow_land(battle, aim->by, &striker, VERB_ATTACK, truth->units[hit[i]].at,
                  unit_landing(truth, VERB_ATTACK, hit[i], unit->at));
    }
    unit->fighter.charge = 0;
}

void blow_release_aims(struct skirmish *battle, int id)
{
    struct view *truth = &battle->truth;
    for (int i = 0; i < truth->aim_count; i++) {
        if (id == NOBODY ? !truth->aims[i].is_thrown || truth->aims[i].round == truth->round
                         : truth->aims[i].by != id)
            continue;
        const struct aim aim = truth->aims[i];
        view_remove_aim(truth, i);
        battle->must_share_aims = true;
        (aim.is_thrown ? burst : release)(battle, &aim);
        i = -1; /* it may have felled others that were aiming */
    }
}
