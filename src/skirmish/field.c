#include "skirmish/field.h"

#include <assert.h>
#include <string.h>

#include "skirmish/fog.h"
#include "skirmish/options.h"

struct event *emit_event(struct skirmish *battle, enum event_kind kind, int unit, struct cell to)
{
    if (unit != NOBODY)
        fog_touch(battle, unit);
    const struct cell from = unit == NOBODY ? to : battle->truth.units[unit].at;
    struct event *event = view_new_event(&battle->truth);
    *event = (struct event){kind, unit, NOBODY, from, to, .verb = VERB_WAIT};
    return event;
}

void field_remove(struct skirmish *battle, int id)
{
    assert(view_occupant(&battle->truth, battle->truth.units[id].at) == id);
    view_remove(&battle->truth, id);
    if (!battle->is_trial)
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
    if (!battle->is_trial && !battle->sightings[id].seen)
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
    if (battle->is_trial)
        return;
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

void field_add_aim(struct skirmish *battle, struct aim aim)
{
    aim.round = battle->truth.round;
    view_add_aim(&battle->truth, &aim);
    battle->must_share_aims = true;
}

/* Returns the unit's aim, which the caller is about to change; or NULL. */
static struct aim *edit_aim(struct skirmish *battle, int id)
{
    const struct aim *aim = view_aim_of(&battle->truth, id);
    battle->must_share_aims = battle->must_share_aims || aim;
    return aim ? &battle->truth.aims[aim - battle->truth.aims] : NULL;
}

void field_shift_aim(struct skirmish *battle, int id, enum direction way)
{
    struct aim *aim = edit_aim(battle, id);
    if (aim)
        aim_shift(aim, way);
}

void field_cancel_aim(struct skirmish *battle, int id)
{
    const struct aim *aim = edit_aim(battle, id);
    if (aim)
        view_remove_aim(&battle->truth, (int)(aim - battle->truth.aims));
}

void field_update_aim(struct skirmish *battle, int id)
{
    struct aim *aim = edit_aim(battle, id);
    if (aim)
        aim->damage = unit_damage(&battle->truth, &battle->truth.units[id]);
}

void field_set_fallen(struct skirmish *battle, int id)
{
    struct unit *unit = &battle->truth.units[id];
    field_remove(battle, id);
    unit->presence = UNIT_FALLEN;
    battle->sightings[id].seen = false;
    battle->truth.force[unit->side].standing -= !class_is_object(unit->class);
    field_cancel_aim(battle, id);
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
    if (kind == VERB_SMOKE) {
        unit->smokes--;
        GROW(battle->clouds, battle->cloud_count, battle->cloud_room);
        battle->clouds[battle->cloud_count++] =
            (struct cloud){at, battle->truth.round + SMOKE_ROUNDS - 1};
        mark_smoke(battle, at, true);
        return;
    }
    struct aim pot =
        aim_of(PATTERN_BURST, 0, view_orientation(&battle->truth, unit->side), unit->at, at);
    pot.by = id;
    pot.damage = unit->class->burn;
    pot.is_thrown = true;
    unit->firepots--;
    field_add_aim(battle, pot);
}

void field_clear_smoke(struct skirmish *battle)
{
    int kept = 0;
    for (int i = 0; i < battle->cloud_count; i++) {
        if (battle->clouds[i].last_round > battle->truth.round)
            battle->clouds[kept++] = battle->clouds[i];
        else
            mark_smoke(battle, battle->clouds[i].at, false);
    }
    battle->smoke_has_lifted = kept < battle->cloud_count;
    battle->cloud_count = kept;
    /* Clearing a cloud may have cleared part of another that overlaps it. */
    for (int i = 0; i < kept; i++)
        mark_smoke(battle, battle->clouds[i].at, true);
}
