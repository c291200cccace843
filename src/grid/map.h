/*
 * The ground. Movement goes eight ways and may not cut a corner; half of a step is paid in each of
 * its two cells, so a way costs the same in both directions. A finished map is read-only.
 */
#ifndef GRID_MAP_H
#define GRID_MAP_H

#include "base/memory.h"
#include "grid/orientation.h"
#include "grid/terrain.h"

enum { MAP_LONGEST_SIDE = 1024 };

struct map {
    int width, height;
    struct terrains terrains; /* borrowed */
    uint8_t *terrain;         /* the number of each cell's, row after row */
    uint8_t *exits;           /* a bit for each direction in which a step may be taken */
    int *region;              /* alike for cells that are joined by any way; 0 if impassable */
};

/* Something laid over a map, such as units or smoke: the cells whose mark has a bit of `mask`. */
struct overlay {
    const uint8_t *marks; /* by cell; may be NULL if the mask is 0 */
    uint8_t mask;
};

/* All of the first terrain. Set its cells, and then finish it. */
struct map map_new(struct arena *arena, struct terrains terrains, int width, int height);
void map_finish(struct map *map);

static inline int map_cells(const struct map *map)
{
    return map->width * map->height;
}

static inline int map_index(const struct map *map, struct cell cell)
{
    return cell.y * map->width + cell.x;
}

static inline struct area map_area(const struct map *map)
{
    return (struct area){0, 0, map->width, map->height};
}

static inline const struct terrain *map_terrain_at(const struct map *map, int index)
{
    return &map->terrains.kinds[map->terrain[index]];
}

/* What lies beyond the edge can be neither crossed nor seen through. */
static inline const struct terrain *map_terrain(const struct map *map, struct cell cell)
{
    static const struct terrain BEYOND = {"the edge", .blocks_sight = true};
    return area_holds(map_area(map), cell) ? map_terrain_at(map, map_index(map, cell)) : &BEYOND;
}

static inline bool map_passable(const struct map *map, struct cell cell)
{
    return map_terrain(map, cell)->passable;
}

/* These take cells that are on the map. */
static inline bool map_has_exit(const struct map *map, struct cell from, enum direction direction)
{
    return map->exits[map_index(map, from)] >> direction & 1;
}

static inline bool map_joined(const struct map *map, struct cell a, struct cell b)
{
    return map->region[map_index(map, a)] == map->region[map_index(map, b)];
}

static inline bool overlay_covers(struct overlay overlay, int index)
{
    return overlay.mask && (overlay.marks[index] & overlay.mask);
}

/* Between the cells at two indices. */
static inline int map_cost_between(const struct map *map, int from, int to,
                                   enum direction direction)
{
    const int halves = 2 + map_terrain_at(map, from)->slow + map_terrain_at(map, to)->slow;
    return halves * (direction % 2 ? DIAGONAL_STEP / 2 : STEP / 2);
}

static inline int map_step_cost(const struct map *map, struct cell from, enum direction direction)
{
    return map_cost_between(map, map_index(map, from), map_index(map, cell_step(from, direction)),
                            direction);
}

/* How far one gets by walking straight towards a cell, which may be off the map. */
struct cell map_walk_straight(const struct map *map, struct cell from, struct cell to);

struct cell_test {
    bool (*passes)(const void *context, struct cell cell);
    const void *context;
};

/* The nearest passable cell within `radius` that passes the test, ring by ring. */
bool map_find_near(const struct map *map, struct orientation orientation, struct cell centre,
                   int radius, struct cell_test test, struct cell *found);

/* The nearest cell to `to` that can be walked to from `from`. */
struct cell map_nearest_joined(const struct map *map, struct orientation orientation,
                               struct cell from, struct cell to);

/* Whether neither walls nor `fog` lie between two cells. It is the same from both ends. */
bool map_in_sight(const struct map *map, struct overlay fog, struct cell a, struct cell b);

#endif
