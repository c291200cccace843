/* The units and vehicles of a skirmish, and how each side stands. */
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
    UNIT_UNSEEN /* only ever of an enemy in a side's view; the rest is as it was last seen */
};

struct unit {
    struct cell at;
    enum presence presence;
    bool guarding, lost_turn;
    bool has_acted; /* its turn in this round has begun */
    int side;
    enum direction facing;
    struct fighter fighter;
    const struct unit_class *class;
    int vehicle; /* that it is in, or NOBODY */
    int firepots, smokes;
    int named; /* as its target for this round, or NOBODY; read it by view_tell() */
    struct initiative initiative;
    int lost_round; /* if unseen, the round in which it went out of sight; 0 if it never was in it
                     */
};

struct vehicle {
    const struct unit_class *class;
    struct cell at;
    bool missing;                  /* in a side's view: it was last seen there, and has gone */
    int riders, rider[MOST_SEATS]; /* the crew first */
};

struct force {
    int first, count; /* its units */
    int standing;     /* those not known to have fallen, awaited ones too */
    int captain;      /* its first leader, or NOBODY */
    int points;
};

static inline bool unit_is_present(const struct unit *unit)
{
    return unit->presence == UNIT_ON_FIELD || unit->presence == UNIT_RIDING;
}

#endif
