#include "skirmish/field.h"

#include <string.h>

struct event *field_tell(struct skirmish *battle, enum event_kind kind, int unit, struct cell to)
{
    if (battle->event_count == battle->event_room)
        GROW(battle->events, battle->event_count, battle->event_room);
    struct event *event = &battle->events[battle->event_count++];
    *event = (struct event){
        kind, unit, NOBODY, unit == NOBODY ? to : battle->units[unit].at, to, .deed = DEED_WAIT};
    return event;
}

static void mark_seen(struct skirmish *battle, const struct unit *unit, bool seen)
{
    uint8_t *mark = &battle->marks[map_index(battle->map, unit->at)];
    *mark = (uint8_t)((*mark & MARK_SMOKE) | (seen ? MARK_SEEN_UNIT << unit->side : 0));
}

void field_lift(struct skirmish *battle, int id)
{
    const struct unit *unit = &battle->units[id];
    battle->occupant[map_index(battle->map, unit->at)] = NOBODY;
    mark_seen(battle, unit, false);
    index_remove(&battle->index, id);
}

void field_put(struct skirmish *battle, int id, struct cell at)
{
    struct unit *unit = &battle->units[id];
    unit->at = at;
    unit->presence = UNIT_ON_FIELD;
    battle->occupant[map_index(battle->map, at)] = id;
    mark_seen(battle, unit, unit->seen);
    index_put(&battle->index, id, skirmish_layer(unit->side, unit->seen), at);
    if (unit->vehicle == NOBODY)
        return;
    struct vehicle *vehicle = &battle->vehicles[unit->vehicle];
    vehicle->at = at;
    for (int i = 0; i < vehicle->riders; i++)
        battle->units[vehicle->rider[i]].at = at;
}

static void set_watcher(struct skirmish *battle, int id, int watcher)
{
    struct unit *unit = &battle->units[id];
    const bool seen = watcher != NOBODY;
    unit->watcher = watcher;
    if (seen) {
        unit->last_seen = unit->at;
        unit->last_seen_round = battle->round;
    }
    if (seen == unit->seen)
        return;
    unit->seen = seen;
    mark_seen(battle, unit, seen);
    index_put(&battle->index, id, skirmish_layer(unit->side, seen), unit->at);
    if (seen)
        field_tell(battle, EVENT_SIGHTING, id, unit->at)->target = watcher;
}

void field_look(struct skirmish *battle, int id)
{
    const struct unit *unit = &battle->units[id];
    const struct area around = area_around(unit->at, battle->setup->sight);

    /* Sight is mutual, so whoever it finds can see it too. Most often the last watcher still can.
     */
    int watcher = unit->watcher;
    if (watcher != NOBODY && (battle->units[watcher].presence != UNIT_ON_FIELD ||
                              !skirmish_sees(battle, unit->at, battle->units[watcher].at)))
        watcher = NOBODY;
    struct index_walk walk = index_walk(&battle->index, skirmish_layer(!unit->side, true), around);
    for (int other; watcher == NOBODY && (other = index_next(&walk)) != NOTHING;)
        if (skirmish_sees(battle, unit->at, battle->units[other].at))
            watcher = other;

    walk = index_walk(&battle->index, skirmish_layer(!unit->side, false), around);
    for (int other; (other = index_next(&walk)) != NOTHING;) {
        if (skirmish_sees(battle, unit->at, battle->units[other].at)) {
            set_watcher(battle, other, id);
            watcher = other;
        }
    }
    set_watcher(battle, id, watcher);
}

void field_unseat(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->units[id];
    struct vehicle *vehicle = &battle->vehicles[unit->vehicle];
    int seat = 0;
    while (vehicle->rider[seat] != id)
        seat++;
    memmove(&vehicle->rider[seat], &vehicle->rider[seat + 1],
            (size_t)(--vehicle->riders - seat) * sizeof *vehicle->rider);
    unit->vehicle = NOBODY;
    if (seat == 0 && vehicle->riders > 0) {
        field_put(battle, vehicle->rider[0], vehicle->at);
        field_look(battle, vehicle->rider[0]);
    }
}

void field_fell(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->units[id];
    field_lift(battle, id);
    unit->presence = UNIT_FALLEN;
    unit->seen = false;
    battle->force[unit->side].standing--;
    field_tell(battle, EVENT_FALL, id, unit->at);
    if (unit->vehicle != NOBODY)
        field_unseat(battle, id);
}

static void mark_smoke(struct skirmish *battle, struct cell centre, bool smoky)
{
    const struct area cloud = area_around(centre, SMOKE_RADIUS);
    for (int y = cloud.y; y < cloud.y + cloud.height; y++) {
        for (int x = cloud.x; x < cloud.x + cloud.width; x++) {
            if (map_terrain(battle->map, (struct cell){x, y}) == TERRAIN_WALL)
                continue;
            uint8_t *mark = &battle->marks[map_index(battle->map, (struct cell){x, y})];
            *mark = (uint8_t)(smoky ? *mark | MARK_SMOKE : *mark & ~MARK_SMOKE);
        }
    }
}

void field_throw(struct skirmish *battle, int id, enum deed kind, struct cell at)
{
    struct unit *unit = &battle->units[id];
    *(kind == DEED_SMOKE ? &unit->smokes : &unit->firepots) -= 1;
    GROW(battle->hazards, battle->hazard_count, battle->hazard_room);
    battle->hazards[battle->hazard_count++] =
        (struct hazard){kind, at, id, battle->round + (kind == DEED_SMOKE ? SMOKE_ROUNDS - 1 : 1)};
    if (kind == DEED_SMOKE)
        mark_smoke(battle, at, true);
}

static void burst(struct skirmish *battle, const struct hazard *pot)
{
    const struct area blast = area_around(pot->at, BLAST_RADIUS);
    const int damage = battle->units[pot->thrower].class->burn;
    field_tell(battle, EVENT_BURST, pot->thrower, pot->at);
    for (int y = blast.y; y < blast.y + blast.height; y++) {
        for (int x = blast.x; x < blast.x + blast.width; x++) {
            const int id = skirmish_occupant(battle, (struct cell){x, y});
            if (id == NOBODY)
                continue;
            fighter_hurt(&battle->units[id].fighter, damage);
            field_tell(battle, EVENT_BURN, id, battle->units[id].at)->outcome.amount = damage;
            if (battle->units[id].fighter.hp == 0)
                field_fell(battle, id);
        }
    }
}

void field_expire(struct skirmish *battle, int thrower)
{
    int kept = 0;
    for (int i = 0; i < battle->hazard_count; i++) {
        const struct hazard hazard = battle->hazards[i];
        if (thrower == NOBODY ? hazard.last_round > battle->round
                              : hazard.thrower != thrower || hazard.kind != DEED_FIREPOT)
            battle->hazards[kept++] = hazard;
        else if (hazard.kind == DEED_FIREPOT)
            burst(battle, &hazard);
        else
            mark_smoke(battle, hazard.at, false);
    }
    battle->hazard_count = kept;
    /* Clouds may overlap. */
    for (int i = 0; thrower == NOBODY && i < kept; i++)
        if (battle->hazards[i].kind == DEED_SMOKE)
            mark_smoke(battle, battle->hazards[i].at, true);
}
