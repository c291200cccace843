/*
 * A spatial index: numbered things, filed by layer and by square block of the map, so that a query
 * near a place never visits things that are far from it.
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

struct index index_new(struct arena *arena, const struct map *map, int layers, int things);

/* Both must have been made with these numbers, for the same map. */
void index_copy(struct index *index, const struct index *from, int layers, int things);

/* Adds a thing, or moves it if it is in the index already. */
void index_put(struct index *index, int thing, int layer, struct cell at);
void index_remove(struct index *index, int thing);

/* An iterator over the things in the blocks that an area touches. Some will be outside the area. */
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

/* Returns the next thing, or NOTHING. The caller may move or remove that thing before going on. */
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
