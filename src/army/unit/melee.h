/*
 * What a unit works out once a turn about the fight around it, with itself lifted off the field.
 * threat.c fills it in, and then puts the unit back on one cell after another. A set of `ways` has
 * a bit for each direction from a unit.
 */
#ifndef ARMY_UNIT_MELEE_H
#define ARMY_UNIT_MELEE_H

#include "army/unit/footing.h"

enum { MELEE_ATTACKERS = 16, MELEE_TARGETS = 20 };

/* A unit of our side, as an attacker would find it. */
struct target {
    const struct unit *unit;
    struct cell at;
    double worth, root_of_hp;
    int armour, cover;
    bool in_rank;
    unsigned allies, taken;     /* the ways in which an ally stands, and anyone does */
    unsigned parried, screened; /* the ways that its own guard covers, and an ally's */
};

/* An enemy that could attack the unit, or an ally that the unit could stand beside. */
struct attacker {
    const struct unit *unit;
    const struct footing *footing; /* NULL if it shoots */
    int id, reach, damage;
    double turns;                 /* how many attacks to expect of it before the unit's next turn */
    uint8_t ways[MELEE_TARGETS];  /* from which it could attack each ally */
    double appeal[MELEE_TARGETS]; /* of each ally to it */
    double total_appeal;
};

struct melee {
    struct target self, allies[MELEE_TARGETS]; /* the nearest first */
    struct attacker attackers[MELEE_ATTACKERS];
    int ally_count, attacker_count;
    int votes[DIRECTIONS]; /* for each facing: the allies that have it, and a few more for the front
                            */
    double caution;        /* multiplies every loss */
};

/* The loss that a unit expects, for itself and its allies, if it ends its turn on a cell. */
struct threat {
    double loss;
    const struct unit *worst;    /* the enemy that causes most of it, or NULL */
    float harm[MELEE_ATTACKERS]; /* the part of it that each attacker causes */
};

#endif
