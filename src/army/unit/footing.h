/*
 * An enemy's footing is the set of cells that it could walk to on its next turn. Finding it takes a
 * flood, so an army keeps each until that enemy moves or the round ends.
 */
#ifndef ARMY_UNIT_FOOTING_H
#define ARMY_UNIT_FOOTING_H

#include "skirmish/options.h"

/* The square has a margin, so that the cells about any target in reach are inside it. */
enum { FOOTING_RADIUS = MOST_MOVE + 3 };

/* A zeroed footing is out of date. */
struct footing {
    int round;
    struct cell centre;
    uint32_t rows[2 * FOOTING_RADIUS + 1]; /* a bit for each cell of the square about `centre` */
};

/* Brings a unit's footing up to date. Units that bar its way count as footing, but not the cells
 * behind them, so the result also holds if one of them steps aside. */
void footing_update(struct footing *footing, const struct view *view, const struct unit *unit,
                    struct search *scratch);

/* Returns a bit for each direction from a cell in which the next cell is footing. The cell must be
 * within the unit's move and one step more. */
static inline unsigned footing_about(const struct footing *footing, struct cell cell)
{
    const uint32_t *row = &footing->rows[cell.y - footing->centre.y + FOOTING_RADIUS];
    const int left = cell.x - footing->centre.x + FOOTING_RADIUS - 1;
    const unsigned above = row[-1] >> left, level = row[0] >> left, below = row[1] >> left;
    return (above & 1) << NORTH_WEST | (above >> 1 & 1) << NORTH | (above >> 2 & 1) << NORTH_EAST |
           (level & 1) << WEST | (level >> 2 & 1) << EAST | (below & 1) << SOUTH_WEST |
           (below >> 1 & 1) << SOUTH | (below >> 2 & 1) << SOUTH_EAST;
}

#endif
