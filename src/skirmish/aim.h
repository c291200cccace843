/*
 * An attack that has been aimed at some cells, and lands as its owner's next turn begins, on friend
 * and foe alike. It moves with its owner, and is lost if the owner falls or is stunned. A firepot
 * is an aim that has left its owner's hand, so none of that affects it.
 */
#ifndef SKIRMISH_AIM_H
#define SKIRMISH_AIM_H

#include "skirmish/pieces.h"

enum { BLAST_RADIUS = 1, AIM_MOST_CELLS = 9 };

struct aim {
    int by; /* NOBODY in the view of a side that does not know */
    int damage;
    int round; /* in which it was aimed */
    bool is_thrown;
    bool known_to[SIDES], seen_taken_by[SIDES]; /* in the true view only */
    struct cell at;                             /* the cell that was aimed at */
    int count;
    struct cell
        cell[AIM_MOST_CELLS]; /* in the order in which they are hit; some may be off the map */
};

/* Returns an aim with only its cells set. The orientation is that of the attacker's side. */
struct aim aim_of(enum pattern pattern, int range, struct orientation orientation, struct cell from,
                  struct cell at);

void aim_shift(struct aim *aim, enum direction way);

static inline bool aim_covers(const struct aim *aim, struct cell cell)
{
    if (aim->is_thrown && !cell_within(aim->at, cell, BLAST_RADIUS))
        return false;
    for (int i = 0; i < aim->count; i++)
        if (cell_same(aim->cell[i], cell))
            return true;
    return false;
}

#endif
