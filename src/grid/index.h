/*
 * A spatial index: numbered things, filed by layer and by square block of the map, so that a query
 * near a place never visits things that are far from it.
 */
#ifndef GRID_INDEX_H
#define GRID_INDEX_H

#include "grid/map.h"

enum { INDEX_BLOCK = 8, NOTHING = -1, FAR_OFF_THE_MAP = INT16_MIN };

struct index {
    int columns, rows;
    int *first; /* by layer and block */
    struct index_link {
        int list, previous, next;
        int16_t x, y;
    } * links; /* by thing */
};

struct index index_new(struct arena *arena, const struct map *map, int layers, int things);

/* Both must have been made with these numbers, for the same map. */
void index_copy(struct index *index, const struct index *from, int layers, int things);

/* Adds a thing, or moves it if it is in the index already. */
void index_put(struct index *index, int thing, int layer, struct cell at);
void index_remove(struct index *index, int thing);

/* Where a thing is; far off the map if it is not in the index. A search of many things reads this,
 * since it is packed closer than the things themselves. */
static inline struct cell index_cell(const struct index *index, int thing)
{
    return (struct cell){index->links[thing].x, index->links[thing].y};
}

/* An iterator over the things in an area. */
struct index_walk {
    const struct index *index;
    struct area area;
    const int *block, *row_end; /* the next block's list, and the end of this row of blocks */
    int columns, rows_left;
    int next;
};

static inline struct index_walk index_walk(const struct index *index, int layer, struct area area)
{
    const int left = max_int(area.x, 0) / INDEX_BLOCK, top = max_int(area.y, 0) / INDEX_BLOCK,
              right = min_int((area.x + area.width - 1) / INDEX_BLOCK, index->columns - 1),
              bottom = min_int((area.y + area.height - 1) / INDEX_BLOCK, index->rows - 1);
    if (left > right || top > bottom)
        return (struct index_walk){index, area, .next = NOTHING};
    const int *corner = &index->first[(layer * index->rows + top) * index->columns + left];
    const int columns = right - left + 1;
    return (struct index_walk){index,   area,         corner, corner + columns,
                               columns, bottom - top, NOTHING};
}

/* Returns the next thing, or NOTHING. The caller may move or remove that thing before going on. */
static inline int index_next(struct index_walk *walk)
{
    for (;;) {
        while (walk->next == NOTHING && walk->block != walk->row_end)
            walk->next = *walk->block++;
        const int thing = walk->next;
        if (thing != NOTHING) {
            walk->next = walk->index->links[thing].next;
            if (area_holds(walk->area, index_cell(walk->index, thing)))
                return thing;
        } else if (walk->rows_left-- > 0) {
            walk->row_end += walk->index->columns;
            walk->block = walk->row_end - walk->columns;
        } else {
            return NOTHING;
        }
    }
}

#endif
