/* The units and vehicles of a skirmish, and the totals of each side. */
#ifndef SKIRMISH_PIECES_H
#define SKIRMISH_PIECES_H

#include "rules/initiative.h"
#include "skirmish/setup.h"

enum { NOBODY = -1 };

enum presence {
    UNIT_AWAITED,
    UNIT_ON_FIELD,
    UNIT_RIDING,
    UNIT_FALLEN,
    UNIT_UNSEEN /* only for an enemy in a side's view; its other fields are as last seen */
};

struct unit {
    struct cell at;
    enum presence presence;
    bool guarding, lost_turn;
    bool pinned;     /* it cannot move until its next turn is over */
    bool was_pinned; /* on its last turn, so that it cannot be again until after its next */
    bool has_acted;  /* its turn in this round has begun */
    int side;
    enum direction facing;
    struct fighter fighter;
    const struct unit_class *class;
    int vehicle; /* that it is in, or NOBODY */
    int firepots, smokes;
    int named; /* the target of its tell this round, or NOBODY; read with view_tell() */
    struct initiative initiative;
    int lost_round; /* the round in which it went out of sight; 0 if it was never seen */
};

struct vehicle {
    const struct unit_class *class;
    struct cell at;
    bool missing;                  /* in a side's view: it is no longer where it was last seen */
    int riders, rider[MOST_SEATS]; /* the crew first */
};

struct force {
    int first, count; /* its units */
    int standing;     /* units not known to have fallen, including those yet to arrive */
    int objects;      /* they are among its units, but never count as losses */
    int captain;      /* its first leader, or NOBODY */
    int points;
};

static inline bool unit_can_be_pinned(const struct unit *unit)
{
    return !unit->was_pinned && unit->vehicle == NOBODY && !class_is_object(unit->class);
}

static inline void unit_end_pin(struct unit *unit)
{
    unit->was_pinned = unit->pinned;
    unit->pinned = false;
}

static inline bool unit_is_present(const struct unit *unit)
{
    return unit->presence == UNIT_ON_FIELD || unit->presence == UNIT_RIDING;
}

#endif
