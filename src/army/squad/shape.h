/*
 * The shape of a formation, for any head count. It grows from the anchor along its arms, and for
 * each `stiffness` cells that they lengthen they thicken by one. With no arms it is a box.
 * Offsets are x to the right of the facing, and y behind.
 */
#ifndef ARMY_SQUAD_SHAPE_H
#define ARMY_SQUAD_SHAPE_H

#include "grid/map.h"

enum { SQUAD_MOST_MEMBERS = 256, SHAPE_MOST_ARMS = 8, SHAPE_MOST_STIFFNESS = 8 };

struct shape {
    const char *name, *about;
    const struct cell *offsets; /* in the order in which they are filled */
};

/* Each arm is a step of at most one cell each way. */
void shape_grow(struct arena *arena, struct shape *shape, const struct cell *arms, int arm_count,
                int stiffness);

/* Writes `count` offsets, centred on their mean. The last `rear` are each behind another. */
void shape_lay_out(const struct shape *shape, int count, int rear, struct cell *offsets);

/* Returns the map cell of an offset. `facing` is one of the four straight directions. */
static inline struct cell shape_cell(struct cell anchor, enum direction facing, struct cell offset)
{
    const struct cell ahead = cell_step((struct cell){0, 0}, facing);
    return (struct cell){anchor.x - ahead.y * offset.x - ahead.x * offset.y,
                         anchor.y + ahead.x * offset.x - ahead.y * offset.y};
}

/* The inverse of shape_cell(). */
static inline struct cell shape_offset(struct cell anchor, enum direction facing, struct cell cell)
{
    const struct cell ahead = cell_step((struct cell){0, 0}, facing);
    const int across = cell.x - anchor.x, down = cell.y - anchor.y;
    return (struct cell){ahead.x * down - ahead.y * across, -ahead.x * across - ahead.y * down};
}

#endif
