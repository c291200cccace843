/*
 * Which way round somebody holds the map. Wherever cells or ways are equally good, the first one
 * found is taken, and so any order of search leans one way. Two who face each other across an even
 * field are equals only if each one's order is the image of the other's; so whatever breaks such a
 * tie takes an orientation. A zeroed one is the map as it is written.
 */
#ifndef GRID_ORIENTATION_H
#define GRID_ORIENTATION_H

#include "grid/cell.h"

struct orientation {
    bool flips_x, flips_y;
};

#define UNFLIPPED ((struct orientation){false, false})

/* In a reflection left and right change places; in half a turn they do not. */
static inline int orientation_handedness(struct orientation orientation)
{
    return orientation.flips_x == orientation.flips_y ? 1 : -1;
}

static inline enum direction oriented_direction(struct orientation orientation, enum direction way)
{
    return direction_turned(orientation.flips_y ? SOUTH : NORTH,
                            orientation_handedness(orientation) * (int)way);
}

/* The ways from straight ahead to straight back, as `nth` counts from 0: right, and then left. */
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

/* The image of a cell within an area. The image of that is the cell again. */
static inline struct cell oriented_cell(struct orientation orientation, struct area area,
                                        struct cell cell)
{
    return (struct cell){orientation.flips_x ? 2 * area.x + area.width - 1 - cell.x : cell.x,
                         orientation.flips_y ? 2 * area.y + area.height - 1 - cell.y : cell.y};
}

#endif
