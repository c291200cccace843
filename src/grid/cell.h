/* Cells, the eight directions, rectangles, and distances as whole numbers. y grows downwards. */
#ifndef GRID_CELL_H
#define GRID_CELL_H

#include <stdbool.h>
#include <stdlib.h>

#include "base/number.h"

/* The length of a step. 198/140 is the square root of two to within 0.005%. */
enum { STEP = 140, DIAGONAL_STEP = 198 };

struct cell {
    int x, y;
};

/* Clockwise, so the odd ones are diagonal. */
enum direction { NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST };

enum { DIRECTIONS = 8 };

struct area {
    int x, y, width, height;
};

static inline bool cell_same(struct cell a, struct cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline enum direction direction_turned(enum direction direction, int eighths)
{
    return (enum direction)(((int)direction + eighths) & (DIRECTIONS - 1));
}

static inline struct cell cell_step(struct cell cell, enum direction direction)
{
    static const struct cell steps[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                        {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return (struct cell){cell.x + steps[direction].x, cell.y + steps[direction].y};
}

/* The length of the shortest walk over open ground, where one straight step is STEP. */
static inline int cell_distance(struct cell a, struct cell b)
{
    const int across = abs(a.x - b.x), down = abs(a.y - b.y);
    return STEP * max_int(across, down) + (DIAGONAL_STEP - STEP) * min_int(across, down);
}

/* Rounds a distance to whole cells, so that all eight neighbours are 1 away. */
static inline int cells_in(int distance)
{
    return (distance + STEP / 2) / STEP;
}

static inline bool cell_within(struct cell a, struct cell b, int cells)
{
    return cell_distance(a, b) < cells * STEP + STEP / 2;
}

/* Returns the direction that points most nearly from one cell to another. */
static inline enum direction direction_towards(struct cell from, struct cell to)
{
    const int across = to.x - from.x, down = to.y - from.y;
    if (12 * abs(down) < 5 * abs(across))
        return across > 0 ? EAST : WEST;
    if (12 * abs(across) < 5 * abs(down))
        return down > 0 ? SOUTH : NORTH;
    return across > 0 ? (down > 0 ? SOUTH_EAST : NORTH_EAST) : (down > 0 ? SOUTH_WEST : NORTH_WEST);
}

static inline struct area area_around(struct cell centre, int radius)
{
    return (struct area){centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
}

static inline struct area area_grown(struct area area, int by)
{
    return (struct area){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

static inline struct area area_joined(struct area a, struct area b)
{
    const int x = min_int(a.x, b.x), y = min_int(a.y, b.y);
    return (struct area){x, y, max_int(a.x + a.width, b.x + b.width) - x,
                         max_int(a.y + a.height, b.y + b.height) - y};
}

static inline bool area_same(struct area a, struct area b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline bool area_holds(struct area area, struct cell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

static inline struct cell area_centre(struct area area)
{
    return (struct cell){area.x + area.width / 2, area.y + area.height / 2};
}

static inline struct cell area_nearest(struct area area, struct cell to)
{
    return (struct cell){clamp_int(to.x, area.x, area.x + area.width - 1),
                         clamp_int(to.y, area.y, area.y + area.height - 1)};
}

/* Bresenham's straight line, a step at a time. */
struct line {
    struct cell at;
    int steps_left;
    int longer, shorter, error;
    enum direction straight, diagonal;
};

static inline struct line line_between(struct cell from, struct cell to)
{
    const int across = abs(to.x - from.x), down = abs(to.y - from.y);
    const bool east = to.x > from.x, south = to.y > from.y;
    const int longer = max_int(across, down);
    return (struct line){from,
                         longer,
                         longer,
                         min_int(across, down),
                         longer / 2,
                         across > down ? (east ? EAST : WEST) : (south ? SOUTH : NORTH),
                         east ? (south ? SOUTH_EAST : NORTH_EAST)
                              : (south ? SOUTH_WEST : NORTH_WEST)};
}

static inline enum direction line_advance(struct line *line)
{
    line->error -= line->shorter;
    const enum direction direction = line->error < 0 ? line->diagonal : line->straight;
    line->error += line->error < 0 ? line->longer : 0;
    line->at = cell_step(line->at, direction);
    line->steps_left--;
    return direction;
}

#endif
