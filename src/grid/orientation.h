/*
 * A mirroring of the map, used to break ties. Among equally good cells or paths the first one found
 * is taken, so any search order favours some direction. Two sides on a symmetric map are equal only
 * if their search orders mirror each other, so whatever breaks such a tie takes an orientation. A
 * zeroed orientation leaves the map as it is.
 */
#ifndef GRID_ORIENTATION_H
#define GRID_ORIENTATION_H

#include "grid/cell.h"

struct orientation {
    bool flips_x, flips_y;
};

#define UNFLIPPED ((struct orientation){false, false})

/* Returns -1 if the orientation swaps left and right (one flip), or else 1 (none, or both). */
static inline int orientation_handedness(struct orientation orientation)
{
    return orientation.flips_x == orientation.flips_y ? 1 : -1;
}

static inline enum direction oriented_direction(struct orientation orientation, enum direction way)
{
    return direction_turned(orientation.flips_y ? SOUTH : NORTH,
                            orientation_handedness(orientation) * (int)way);
}

/* Returns the nth direction fanning out from `ahead`: 0 is ahead, then right and left in turn. */
static inline enum direction oriented_veer(struct orientation orientation, enum direction ahead,
                                           int nth)
{
    return direction_turned(ahead, orientation_handedness(orientation) *
                                       (nth % 2 ? (nth + 1) / 2 : -nth / 2));
}

static inline struct cell oriented_offset(struct orientation orientation, struct cell offset)
{
    return (struct cell){orientation.flips_x ? -offset.x : offset.x,
                         orientation.flips_y ? -offset.y : offset.y};
}

/* Mirrors a cell within an area. Doing it twice gives the same cell again. */
static inline struct cell oriented_cell(struct orientation orientation, struct area area,
                                        struct cell cell)
{
    return (struct cell){orientation.flips_x ? 2 * area.x + area.width - 1 - cell.x : cell.x,
                         orientation.flips_y ? 2 * area.y + area.height - 1 - cell.y : cell.y};
}

#endif
