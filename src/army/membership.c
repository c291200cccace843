/* Who is in which squad. Every unit on the field is in exactly one. */
#include "army/staff.h"

enum { CUT_OFF = 12 * STEP };

void membership_add(struct army *army, struct squad *squad, int id)
{
    const struct unit *unit = &army->kit.battle->units[id];
    struct formation *formation = &squad->formation;
    struct soldier *soldier = army_soldier(army, id);
    soldier->squad = (int)(squad - army->squads);
    soldier->slot = formation->count;
    GROW(formation->slots, formation->count, formation->room);
    formation->slots[formation->count++] =
        (struct slot){.unit = id,
                      .unit_at = unit->at,
                      .role = unit->class->role,
                      .cell = unit->at,
                      .offset = shape_offset(formation->anchor, formation->facing, unit->at)};
    formation->stale = army->reassign = true;
}

void membership_remove(struct army *army, int id)
{
    struct soldier *soldier = army_soldier(army, id);
    struct formation *formation = &army->squads[soldier->squad].formation;
    const struct slot last = formation->slots[--formation->count];
    formation->slots[soldier->slot] = last;
    army_soldier(army, last.unit)->slot = soldier->slot;
    soldier->squad = soldier->slot = NOBODY;
    formation->stale = army->reassign = true;
}

bool squad_has_leader(const struct army *army, const struct squad *squad)
{
    for (int i = 0; i < squad->formation.count; i++)
        if (army->kit.battle->units[squad->formation.slots[i].unit].class->leads)
            return true;
    return false;
}

bool squad_crews(const struct army *army, const struct squad *squad, int number)
{
    const struct skirmish *battle = army->kit.battle;
    const struct vehicle *vehicle = &battle->vehicles[number];
    return vehicle->riders > 0 && battle->units[vehicle->rider[0]].side == army->kit.side &&
           &army->squads[army_soldier(army, vehicle->rider[0])->squad] == squad;
}

/* Places are kept for those of its own who have yet to come on. */
static bool has_room(const struct army *army, const struct squad *squad)
{
    int count = squad->formation.count;
    for (int id = squad->setup->first; id < squad->setup->first + squad->setup->count; id++)
        count += army->kit.battle->units[id].presence == UNIT_AWAITED;
    return count < SQUAD_MOST_MEMBERS;
}

/* The nearest other squad that it can walk to, if any is nearer than `limit`. */
static struct squad *nearest_other(struct army *army, const struct squad *own, struct cell at,
                                   int limit)
{
    struct squad *nearest = NULL;
    for (int i = 0; i < army->kit.doctrine->squad_count; i++) {
        struct squad *squad = &army->squads[i];
        const int count = squad->formation.count;
        if (squad != own && count > 0 && cell_distance(at, squad->middle) < limit &&
            map_joined(army->kit.battle->map, at, squad->middle) && has_room(army, squad)) {
            limit = cell_distance(at, squad->middle);
            nearest = squad;
        }
    }
    return nearest;
}

/* Leaders and crews have business of their own, and stay in their squads however alone. */
static struct squad *better_squad(struct army *army, const struct squad *squad,
                                  const struct slot *slot)
{
    const struct skirmish *battle = army->kit.battle;
    const struct unit *unit = &battle->units[slot->unit];
    const int apart = cell_distance(slot->unit_at, squad->middle);
    if (unit->class->leads || unit->vehicle != NOBODY || squad->by_hand)
        return NULL;
    if ((squad->formation.count == 1 && squad->setup->count > 1) ||
        !map_joined(battle->map, slot->unit_at, squad->middle))
        return nearest_other(army, squad, slot->unit_at, INT_MAX);
    return apart > CUT_OFF + squad->formation.count * STEP / 8
               ? nearest_other(army, squad, slot->unit_at, apart / 2)
               : NULL;
}

void membership_review(struct army *army)
{
    for (int i = 0; i < army->kit.doctrine->squad_count; i++) {
        struct squad *squad = &army->squads[i];
        for (int m = squad->formation.count - 1; m >= 0; m--) {
            const int id = squad->formation.slots[m].unit;
            struct squad *better = better_squad(army, squad, &squad->formation.slots[m]);
            if (!better)
                continue;
            membership_remove(army, id);
            membership_add(army, better, id);
            army_note(army, NOTE_JOIN, better, id, squad->setup->name);
        }
    }
}
