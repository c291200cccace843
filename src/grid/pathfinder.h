/*
 * One thread's pathfinding on one map: two searches, and a cache of distance fields. A field
 * depends on the terrain alone, so what happens to be cached changes no answer.
 */
#ifndef GRID_PATHFINDER_H
#define GRID_PATHFINDER_H

#include "grid/search.h"

enum { PATH_MOST_STEPS = 16 };

/* The first steps of a route. */
struct path {
    int count;
    uint8_t step[PATH_MOST_STEPS]; /* enum direction */
};

struct pathfinder {
    const struct map *map;
    struct search reach; /* for callers' own floods; asking for a path leaves it intact */
    struct search route;
    int *field_of; /* by goal, 1 plus its place in `fields`; or 0 */
    struct field {
        int goal;
        int *cost;
    } * fields;
    int field_room, fields_made;
    int64_t work; /* cells settled by all its routes and fields */
    struct arena arena;
};

struct pathfinder *pathfinder_new(const struct map *map);
void pathfinder_free(struct pathfinder *pathfinder);

/* Returns the cost from each cell to a passable goal, or NO_PATH. Valid until the next call. */
const int *pathfinder_field(struct pathfinder *pathfinder, struct cell goal);

/* Returns the cost of the best way to a passable goal, or NO_PATH. On a large map, only a goal that
 * many will ask about is worth a field. */
int pathfinder_cost(struct pathfinder *pathfinder, struct cell from, struct cell to,
                    bool is_shared);

/* A path for one unit: by A*, or by a distance field if it is long and the map is large. `blocked`
 * is ignored if there is no short way round it. Empty if the goal cannot be reached. */
struct path pathfinder_alone(struct pathfinder *pathfinder, struct orientation orientation,
                             struct cell from, struct cell to, struct overlay blocked);

/* A path by a cached distance field, which is cheap when many units go to the same goal (on a large
 * map, to goals near each other). Empty if the goal cannot be reached. */
struct path pathfinder_shared(struct pathfinder *pathfinder, struct orientation orientation,
                              struct cell from, struct cell to);

struct cell path_end(const struct path *path, struct cell from);

/* Shortens a path until its cost is within the budget. */
void path_limit(struct path *path, const struct map *map, struct cell from, int budget);

#endif
