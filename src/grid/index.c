#include "grid/index.h"

#include <string.h>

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
        index.links[i].list = NOTHING;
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
    link->list = NOTHING;
}

void index_put(struct index *index, int thing, int layer, struct cell at)
{
    const int list =
        (layer * index->rows + at.y / INDEX_BLOCK) * index->columns + at.x / INDEX_BLOCK;
    if (index->links[thing].list == list)
        return;
    index_remove(index, thing);
    index->links[thing] = (struct index_link){list, NOTHING, index->first[list]};
    if (index->first[list] != NOTHING)
        index->links[index->first[list]].previous = thing;
    index->first[list] = thing;
}

void index_copy(struct index *index, const struct index *from, int layers, int things)
{
    memcpy(index->first, from->first,
           (size_t)layers * (size_t)(index->columns * index->rows) * sizeof *index->first);
    memcpy(index->links, from->links, (size_t)things * sizeof *index->links);
}
