#include "skirmish/field.h"

#include <assert.h>
#include <string.h>

#include "skirmish/fog.h"

struct event *emit_event(struct skirmish *battle, enum event_kind kind, int unit, struct cell to)
{
    if (unit != NOBODY)
        fog_touch(battle, unit);
    const struct cell from = unit == NOBODY ? to : battle->truth.units[unit].at;
    return view_add_event(&battle->truth,
                          &(struct event){kind, unit, NOBODY, from, to, .verb = VERB_WAIT});
}

void field_remove(struct skirmish *battle, int id)
{
    assert(view_occupant(&battle->truth, battle->truth.units[id].at) == id);
    view_remove(&battle->truth, id);
    index_remove(&battle->unseen, id);
}

void field_put(struct skirmish *battle, int id, struct cell at)
{
    struct view *truth = &battle->truth;
    struct unit *unit = &truth->units[id];
    assert(map_passable(truth->map, at) && view_occupant(truth, at) == NOBODY);
    unit->at = at;
    unit->presence = UNIT_ON_FIELD;
    view_put(truth, id);
    fog_touch(battle, id);
    if (!battle->sightings[id].seen)
        index_put(&battle->unseen, id, unit->side, at);
    if (unit->vehicle == NOBODY)
        return;
    struct vehicle *vehicle = &truth->vehicles[unit->vehicle];
    vehicle->at = at;
    for (int i = 0; i < vehicle->riders; i++) {
        truth->units[vehicle->rider[i]].at = at;
        fog_touch(battle, vehicle->rider[i]);
    }
}

static void set_watcher(struct skirmish *battle, int id, int watcher)
{
    const struct unit *unit = &battle->truth.units[id];
    struct sighting *sighting = &battle->sightings[id];
    const bool was_seen = sighting->seen;
    sighting->watcher = watcher;
    sighting->seen = watcher != NOBODY;
    if (sighting->seen && !was_seen) {
        index_remove(&battle->unseen, id);
        emit_event(battle, EVENT_SIGHTING, id, unit->at)->target = watcher;
    } else if (was_seen && !sighting->seen) {
        index_put(&battle->unseen, id, unit->side, unit->at);
        fog_touch(battle, id);
    }
}

/* Returns the lowest-numbered enemy that sees a unit. The index's own order would favour a side. */
static int first_watcher(const struct view *truth, const struct unit *unit)
{
    int first = NOBODY;
    struct index_walk walk =
        index_walk(&truth->index, !unit->side, area_around(unit->at, truth->setup->sight));
    for (int other; (other = index_next(&walk)) != NOTHING;)
        if ((first == NOBODY || other < first) &&
            view_sees_between(truth, unit->at, truth->units[other].at))
            first = other;
    return first;
}

void field_update_sight(struct skirmish *battle, int id)
{
    const struct view *truth = &battle->truth;
    const struct unit *unit = &truth->units[id];
    const struct area around = area_around(unit->at, truth->setup->sight);

    /* Usually the last watcher can still see the unit. */
    int watcher = battle->sightings[id].watcher;
    if (watcher != NOBODY && (truth->units[watcher].presence != UNIT_ON_FIELD ||
                              !view_sees_between(truth, unit->at, truth->units[watcher].at)))
        watcher = NOBODY;

    /* Sight is mutual, so any enemy that the unit reveals also sees the unit. */
    struct index_walk walk = index_walk(&battle->unseen, !unit->side, around);
    for (int other; (other = index_next(&walk)) != NOTHING;) {
        if (view_sees_between(truth, unit->at, truth->units[other].at)) {
            set_watcher(battle, other, id);
            watcher = other;
        }
    }
    walk = index_walk(&truth->index, !unit->side, around);
    for (int other; watcher == NOBODY && (other = index_next(&walk)) != NOTHING;)
        if (battle->sightings[other].seen &&
            view_sees_between(truth, unit->at, truth->units[other].at))
            watcher = other;
    const bool is_new = watcher != NOBODY && !battle->sightings[id].seen;
    set_watcher(battle, id, is_new ? first_watcher(truth, unit) : watcher);
}

void field_unseat(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->truth.units[id];
    struct vehicle *vehicle = &battle->truth.vehicles[unit->vehicle];
    int seat = 0;
    while (vehicle->rider[seat] != id)
        seat++;
    memmove(&vehicle->rider[seat], &vehicle->rider[seat + 1],
            (size_t)(--vehicle->riders - seat) * sizeof *vehicle->rider);
    unit->vehicle = NOBODY;
    if (seat == 0 && vehicle->riders > 0) {
        field_put(battle, vehicle->rider[0], vehicle->at);
        field_update_sight(battle, vehicle->rider[0]);
    }
}

void field_set_fallen(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->truth.units[id];
    field_remove(battle, id);
    unit->presence = UNIT_FALLEN;
    battle->sightings[id].seen = false;
    battle->truth.force[unit->side].standing--;
    emit_event(battle, EVENT_FALL, id, unit->at);
    if (unit->vehicle != NOBODY)
        field_unseat(battle, id);
}

static void mark_smoke(struct skirmish *battle, struct cell centre, bool smoky)
{
    const struct map *map = battle->truth.map;
    for (int y = centre.y - SMOKE_RADIUS; y <= centre.y + SMOKE_RADIUS; y++)
        for (int x = centre.x - SMOKE_RADIUS; x <= centre.x + SMOKE_RADIUS; x++)
            if (!map_terrain(map, (struct cell){x, y})->blocks_sight)
                battle->smoke[map_index(map, (struct cell){x, y})] = smoky;
}

void field_throw(struct skirmish *battle, int id, enum verb kind, struct cell at)
{
    struct unit *unit = &battle->truth.units[id];
    *(kind == VERB_SMOKE ? &unit->smokes : &unit->firepots) -= 1;
    GROW(battle->hazards, battle->hazard_count, battle->hazard_room);
    battle->hazards[battle->hazard_count++] = (struct hazard){
        kind, at, id,
        .last_round = battle->truth.round + (kind == VERB_SMOKE ? SMOKE_ROUNDS - 1 : 1)};
    if (kind == VERB_SMOKE) {
        mark_smoke(battle, at, true);
    } else {
        view_add_pot(&battle->truth, at);
        battle->has_hidden_pot = true;
    }
}

static void burst(struct skirmish *battle, const struct hazard *pot)
{
    const struct area blast = area_around(pot->at, BLAST_RADIUS);
    const struct unit *thrower = &battle->truth.units[pot->thrower];
    const struct orientation orientation = view_orientation(&battle->truth, thrower->side);
    const int damage = thrower->class->burn;
    view_remove_pot(&battle->truth, pot->at);
    emit_event(battle, EVENT_BURST, pot->thrower, pot->at);
    for (int y = blast.y; y < blast.y + blast.height; y++) {
        for (int x = blast.x; x < blast.x + blast.width; x++) {
            const int id = view_occupant(&battle->truth,
                                         oriented_cell(orientation, blast, (struct cell){x, y}));
            if (id == NOBODY)
                continue;
            fighter_hurt(&battle->truth.units[id].fighter, damage);
            emit_event(battle, EVENT_BURN, id, battle->truth.units[id].at)->outcome.amount = damage;
            if (battle->truth.units[id].fighter.hp == 0)
                field_set_fallen(battle, id);
        }
    }
}

void field_expire(struct skirmish *battle, int thrower)
{
    int kept = 0;
    for (int i = 0; i < battle->hazard_count; i++) {
        const struct hazard hazard = battle->hazards[i];
        if (thrower == NOBODY ? hazard.last_round > battle->truth.round
                              : hazard.thrower != thrower || hazard.kind != VERB_FIREPOT)
            battle->hazards[kept++] = hazard;
        else if (hazard.kind == VERB_FIREPOT)
            burst(battle, &hazard);
        else
            mark_smoke(battle, hazard.at, false);
    }
    battle->hazard_count = kept;
    /* Clearing a cloud may have cleared part of another that overlaps it. */
    for (int i = 0; thrower == NOBODY && i < kept; i++)
        if (battle->hazards[i].kind == VERB_SMOKE)
            mark_smoke(battle, battle->hazards[i].at, true);
}
