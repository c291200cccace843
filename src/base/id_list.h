/* A growable list of ids. A zeroed list is empty; free() its `ids` when done. */
#ifndef BASE_ID_LIST_H
#define BASE_ID_LIST_H

#include "base/memory.h"

struct id_list {
    int *ids;
    int count, room;
};

static inline void id_list_add(struct id_list *list, int id)
{
    GROW(list->ids, list->count, list->room);
    list->ids[list->count++] = id;
}

/* Keeps the others in order. Does nothing if the id is not listed. */
static inline void id_list_remove(struct id_list *list, int id)
{
    int kept = 0;
    for (int i = 0; i < list->count; i++)
        if (list->ids[i] != id)
            list->ids[kept++] = list->ids[i];
    list->count = kept;
}

#endif
