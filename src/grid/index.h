/*
 * A spatial index: numbered things, filed by layer and by square block of the map, so that finding
 * those near a place costs nothing for those far from it.
 */
#ifndef GRID_INDEX_H
#define GRID_INDEX_H

#include "grid/map.h"

enum { INDEX_BLOCK = 8, NOTHING = -1 };

struct index {
    int columns, rows;
    int *first; /* by layer and block */
    struct index_link {
        int list, previous, next;
    } * links; /* by thing */
};

/* It lives in the arena. */
struct index index_new(struct arena *arena, const struct map *map, int layers, int things);

/* Files a thing, whether or not it was filed before. */
void index_put(struct index *index, int thing, int layer, struct cell at);
void index_remove(struct index *index, int thing);

/* A walk over the things in the blocks that an area touches; some will be outside the area. */
struct index_walk {
    const struct index *index;
    const int *first;
    int left, right, bottom, column, row, next;
};

static inline struct index_walk index_walk(const struct index *index, int layer, struct area area)
{
    const int left = max_int(area.x, 0) / INDEX_BLOCK;
    return (struct index_walk){index,
                               index->first + layer * index->columns * index->rows,
                               left,
                               min_int((area.x + area.width - 1) / INDEX_BLOCK, index->columns - 1),
                               min_int((area.y + area.height - 1) / INDEX_BLOCK, index->rows - 1),
                               left,
                               max_int(area.y, 0) / INDEX_BLOCK,
                               NOTHING};
}

/* NOTHING at the end. The thing that it gives may be filed elsewhere before the next call. */
static inline int index_next(struct index_walk *walk)
{
    while (walk->next == NOTHING) {
        if (walk->column > walk->right) {
            walk->column = walk->left;
            walk->row++;
        }
        if (walk->row > walk->bottom)
            return NOTHING;
        walk->next = walk->first[walk->row * walk->index->columns + walk->column++];
    }
    const int thing = walk->next;
    walk->next = walk->index->links[thing].next;
    return thing;
}

#endif
