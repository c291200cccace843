#include "grid/index.h"

#include <string.h>

static const struct index_link UNFILED = {NOTHING, .x = FAR_OFF_THE_MAP, .y = FAR_OFF_THE_MAP};

struct index index_new(struct arena *arena, const struct map *map, int layers, int things)
{
    struct index index = {.columns = (map->width + INDEX_BLOCK - 1) / INDEX_BLOCK,
                          .rows = (map->height + INDEX_BLOCK - 1) / INDEX_BLOCK};
    const int lists = layers * index.columns * index.rows;
    index.first = ARENA_NEW(arena, int, lists);
    index.links = ARENA_NEW(arena, struct index_link, things);
    for (int i = 0; i < lists; i++)
        index.first[i] = NOTHING;
    for (int i = 0; i < things; i++)
        index.links[i] = UNFILED;
    return index;
}

void index_remove(struct index *index, int thing)
{
    struct index_link *link = &index->links[thing];
    if (link->list == NOTHING)
        return;
    if (link->next != NOTHING)
        index->links[link->next].previous = link->previous;
    if (link->previous != NOTHING)
        index->links[link->previous].next = link->next;
    else
        index->first[link->list] = link->next;
    *link = UNFILED;
}

void index_put(struct index *index, int thing, int layer, struct cell at)
{
    const int list =
        (layer * index->rows + at.y / INDEX_BLOCK) * index->columns + at.x / INDEX_BLOCK;
    struct index_link *link = &index->links[thing];
    if (link->list != list) {
        index_remove(index, thing);
        *link = (struct index_link){list, NOTHING, .next = index->first[list]};
        if (link->next != NOTHING)
            index->links[link->next].previous = thing;
        index->first[list] = thing;
    }
    link->x = (int16_t)at.x;
    link->y = (int16_t)at.y;
}

void index_copy(struct index *index, const struct index *from, int layers, int things)
{
    memcpy(index->first, from->first,
           (size_t)layers * (size_t)(index->columns * index->rows) * sizeof *index->first);
    memcpy(index->links, from->links, (size_t)things * sizeof *index->links);
}
