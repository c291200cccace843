/*
 * One thread's means of finding its way about one map: two searches, and a cache of distance
 * fields. A field depends on the terrain alone, so what happens to be cached changes no answer.
 */
#ifndef GRID_PATHFINDER_H
#define GRID_PATHFINDER_H

#include "grid/search.h"

enum { PATH_MOST_STEPS = 16 };

/* The first steps of a way. */
struct path {
    int count;
    uint8_t step[PATH_MOST_STEPS]; /* enum direction */
};

struct pathfinder {
    const struct map *map;
    struct search reach; /* for floods that callers make, and keep while they ask for ways */
    struct search route;
    int *field_of; /* by goal, 1 plus its place in `fields`; or 0 */
    struct field {
        int goal;
        int *cost;
    } * fields;
    int field_room, fields_made;
    int64_t work; /* the cells that its routes and fields have settled */
};

struct pathfinder *pathfinder_new(const struct map *map);
void pathfinder_free(struct pathfinder *pathfinder);

/* The cost from each cell to a passable goal, or NO_PATH. It lasts until the next is asked for. */
const int *pathfinder_field(struct pathfinder *pathfinder, struct cell goal);

/* By A*, or on a large map by a field if the way is long. If `barred` shuts all ways near by, it is
 * ignored. Empty if there is no way. */
struct path pathfinder_alone(struct pathfinder *pathfinder, struct orientation orientation,
                             struct cell from, struct cell to, struct overlay blocked);

/* Down a field, which all who go there share; on a large map, with those who go near there. Empty
 * if there is no way. */
struct path pathfinder_shared(struct pathfinder *pathfinder, struct orientation orientation,
                              struct cell from, struct cell to);

struct cell path_end(const struct path *path, struct cell from);

/* Cuts it to what the budget pays for. */
void path_limit(struct path *path, const struct map *map, struct cell from, int budget);

#endif
