/*
 * One thread's means of finding its way about one map: two searches, and a cache of distance
 * fields. A field depends on the terrain alone, so what happens to be cached changes no answer.
 */
#ifndef GRID_PATHFINDER_H
#define GRID_PATHFINDER_H

#include "grid/search.h"

enum { LEG_MOST_STEPS = 16 };

/* The first steps of a way. */
struct leg {
    int count;
    uint8_t step[LEG_MOST_STEPS]; /* enum direction */
};

struct atlas {
    const struct map *map;
    struct search reach; /* for floods that callers make, and keep while they ask for ways */
    struct search route;
    int *field_of; /* by goal, 1 plus its place in `fields`; or 0 */
    struct field {
        int goal;
        int *cost;
    } * fields;
    int field_room, fields_made;
};

struct atlas *atlas_new(const struct map *map);
void atlas_free(struct atlas *atlas);

/* The cost from each cell to a passable goal, or NO_WAY. It lasts until the next is asked for. */
const int *atlas_field(struct atlas *atlas, struct cell goal);

/* A straight leg, if nothing is in the way and there is no rough ground to go round. */
bool atlas_leg_straight(const struct atlas *atlas, struct cell from, struct cell to,
                        struct overlay barred, struct leg *leg);

/* By A*. If `barred` shuts all ways near by, it is ignored. Empty if there is no way. */
struct leg atlas_leg_alone(struct atlas *atlas, struct cell from, struct cell to,
                           struct overlay barred);

/* Down the goal's field, which all who go there share. Empty if there is no way. */
struct leg atlas_leg_shared(struct atlas *atlas, struct cell from, struct cell to);

struct cell leg_end(const struct leg *leg, struct cell from);

/* Cuts it to what the budget pays for. */
void leg_limit(struct leg *leg, const struct map *map, struct cell from, int budget);

#endif
