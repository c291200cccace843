/*
 * A skirmish drawn as text, for tables of cases. Rows end with '/'. Ground is as in a scenario's
 * map, and a unit is its class's sign: in capitals for the first side, which is one squad. Units
 * are numbered in reading order, the first side's first. They face each other, east and west.
 */
#ifndef SUPPORT_DIAGRAM_H
#define SUPPORT_DIAGRAM_H

#include "support/field.h"

struct diagram {
    const char *picture;
    struct tweak tweaks[3];
    const char *task; /* the first side's only one; NULL holds the ground, with all aggression */
};

/* In its first round, with nobody having moved. The first side thinks with this brain, which needs
 * only its behaviours and tasks, and keeps no formation. The other is in a human's hands. */
struct skirmish_game *diagram_game(const struct diagram *diagram, const char *brain);

/* A brain that wants nothing but these steps. */
const char *brain_that_does(const char *steps);

/* Has the unit take a turn. Says where it ends, its action and where that is aimed; or "fails". */
const char *diagram_turn(struct skirmish_game *game, int id);

#endif
