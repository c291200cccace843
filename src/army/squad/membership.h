/* Who is in which squad. Every unit that is present is in exactly one. */
#ifndef ARMY_SQUAD_MEMBERSHIP_H
#define ARMY_SQUAD_MEMBERSHIP_H

#include <assert.h>

#include "army/squad/squad.h"

/* Where a unit is. Both are NOBODY before it arrives and after it falls. */
struct member {
    int squad, slot;
};

struct membership {
    struct squad *squads; /* borrowed */
    int squad_count;
    int first_unit, unit_count;
    struct member *members; /* by unit, counted from `first_unit` */
};

struct membership membership_new(struct arena *arena, struct squad *squads, int squad_count,
                                 const struct force *force);

void membership_add(struct membership *membership, struct squad *squad, int id);
void membership_remove(struct membership *membership, int id);

/* Moves units that are cut off or alone to other squads. Returns true if it moved any. */
bool membership_review(struct membership *membership);

static inline struct member *membership_of(const struct membership *membership, int id)
{
    assert(id >= membership->first_unit && id < membership->first_unit + membership->unit_count);
    return &membership->members[id - membership->first_unit];
}

#endif
