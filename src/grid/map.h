/*
 * The map. Movement goes in eight directions and may not cut a corner. Half of a step is paid in
 * each of its two cells, so a path costs the same both ways. A finished map is read-only.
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
    uint8_t *terrain;         /* by cell, row after row: an index into `terrains` */
    uint8_t *exits;           /* a bit for each direction in which a step may be taken */
    int *region;              /* equal for cells that a path joins; 0 if impassable */
};

/* Something laid over a map, such as units or smoke: the cells whose mark has a bit of `mask`. */
struct overlay {
    const uint8_t *marks; /* by cell; may be NULL if the mask is 0 */
    uint8_t mask;
};

/* Returns a map filled with the first terrain. Set its cells, and then call map_finish(). */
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

/* Cells off the map are impassable and block sight. */
static inline const struct terrain *map_terrain(const struct map *map, struct cell cell)
{
    static const struct terrain BEYOND = {"the edge", .blocks_sight = true, .collision = 1};
    return area_holds(map_area(map), cell) ? map_terrain_at(map, map_index(map, cell)) : &BEYOND;
}

static inline bool map_passable(const struct map *map, struct cell cell)
{
    return map_terrain(map, cell)->passable;
}

/* The next two functions take only cells that are on the map. */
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

/* The cost of one step between two neighbouring cells, given by their indices. */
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

/* Returns the last cell reached by walking straight towards `to`, which may be off the map. */
struct cell map_walk_straight(const struct map *map, struct cell from, struct cell to);

struct cell_test {
    bool (*passes)(const void *context, struct cell cell);
    const void *context;
};

/* Finds the nearest passable cell within `radius` that passes the test. False if there is none. */
bool map_find_near(const struct map *map, struct orientation orientation, struct cell centre,
                   int radius, struct cell_test test, struct cell *found);

/* Returns the cell nearest to `to` that can be walked to from `from`. */
struct cell map_nearest_joined(const struct map *map, struct orientation orientation,
                               struct cell from, struct cell to);

/* Whether neither walls nor `fog` lie between two cells. It is the same from both ends. */
bool map_in_sight(const struct map *map, struct overlay fog, struct cell a, struct cell b);

#endif
