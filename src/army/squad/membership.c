#include "army/squad/membership.h"

enum { CUT_OFF = 12 * STEP };

struct membership membership_new(struct arena *arena, struct squad *squads, int squad_count,
                                 const struct force *force)
{
    const struct membership membership = {squads, squad_count, force->first, force->count,
                                          ARENA_NEW(arena, struct member, force->count)};
    for (int i = 0; i < force->count; i++)
        membership.members[i] = (struct member){NOBODY, NOBODY};
    return membership;
}

void membership_add(struct membership *membership, struct squad *squad, int id)
{
    const struct unit *unit = &squad->intel->view->units[id];
    struct formation *formation = &squad->formation;
    assert(membership_of(membership, id)->squad == NOBODY && formation->count < SQUAD_MOST_MEMBERS);
    *membership_of(membership, id) = (struct member){squad->number, formation->count};
    GROW(formation->slots, formation->count, formation->room);
    formation->slots[formation->count++] =
        (struct slot){.unit = id,
                      .unit_at = unit->at,
                      .role = unit->class->role,
                      .cell = unit->at,
                      .offset = shape_offset(formation->anchor, formation->facing, unit->at)};
    formation->stale = true;
}

void membership_remove(struct membership *membership, int id)
{
    struct member *member = membership_of(membership, id);
    assert(member->squad != NOBODY);
    struct formation *formation = &membership->squads[member->squad].formation;
    const struct slot last = formation->slots[--formation->count];
    formation->slots[member->slot] = last;
    membership_of(membership, last.unit)->slot = member->slot;
    *member = (struct member){NOBODY, NOBODY};
    formation->stale = true;
}

/* Room is reserved for the squad's own units that have yet to arrive. */
static bool has_room(const struct squad *squad)
{
    int count = squad->formation.count;
    for (int id = squad->setup->first; id < squad->setup->first + squad->setup->count; id++)
        count += squad->intel->view->units[id].presence == UNIT_AWAITED;
    return count < SQUAD_MOST_MEMBERS;
}

/* Returns the nearest other squad with room that is reachable and nearer than `limit`, or NULL. */
static struct squad *nearest_other(const struct membership *membership, const struct squad *own,
                                   struct cell at, int limit)
{
    struct squad *nearest = NULL;
    for (int i = 0; i < membership->squad_count; i++) {
        struct squad *squad = &membership->squads[i];
        const int count = squad->formation.count;
        if (squad != own && count > 0 && cell_distance(at, squad->middle) < limit &&
            map_joined(squad->intel->view->map, at, squad->middle) && has_room(squad)) {
            limit = cell_distance(at, squad->middle);
            nearest = squad;
        }
    }
    return nearest;
}

/* Returns the squad that a unit should move to, or NULL. Leaders and riders never change squads. */
static struct squad *better_squad(const struct membership *membership, const struct squad *squad,
                                  const struct slot *slot)
{
    const struct view *view = squad->intel->view;
    const struct unit *unit = &view->units[slot->unit];
    const int apart = cell_distance(slot->unit_at, squad->middle);
    if (unit->class->leads || unit->vehicle != NOBODY || squad->by_hand)
        return NULL;
    if ((squad->formation.count == 1 && squad->setup->count > 1) ||
        !map_joined(view->map, slot->unit_at, squad->middle))
        return nearest_other(membership, squad, slot->unit_at, INT_MAX);
    return apart > CUT_OFF + squad->formation.count * STEP / 8
               ? nearest_other(membership, squad, slot->unit_at, apart / 2)
               : NULL;
}

bool membership_review(struct membership *membership)
{
    bool moved = false;
    for (int i = 0; i < membership->squad_count; i++) {
        struct squad *squad = &membership->squads[i];
        for (int m = squad->formation.count - 1; m >= 0; m--) {
            const int id = squad->formation.slots[m].unit;
            struct squad *better = better_squad(membership, squad, &squad->formation.slots[m]);
            if (!better)
                continue;
            membership_remove(membership, id);
            membership_add(membership, better, id);
            better->formation.slots[membership_of(membership, id)->slot].joining = true;
            reports_add(squad->reports, REPORT_JOIN, better->number, id, squad->setup->name);
            moved = true;
        }
    }
    return moved;
}
