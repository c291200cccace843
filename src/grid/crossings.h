/* The narrow ways through a map's barriers: fords, bridges, gates and breaches. */
#ifndef GRID_CROSSINGS_H
#define GRID_CROSSINGS_H

#include "grid/map.h"

struct crossings {
    struct cell *middles; /* to be given to free() */
    int count, room;
};

struct crossings crossings_find(const struct map *map);

#endif
