#include "content/roster.h"

#include <stdlib.h>
#include <string.h>

#include "content/paths.h"

static int by_rank(const void *a, const void *b)
{
    const struct brain_file *left = *(const struct brain_file *const *)a;
    const struct brain_file *right = *(const struct brain_file *const *)b;
    return left->rank != right->rank ? left->rank - right->rank : strcmp(left->id, right->id);
}

bool roster_load(struct arena *arena, struct roster *roster, struct error *error)
{
    const struct catalogue catalogue = paths_list(arena, BRAINS);
    *roster = (struct roster){ARENA_NEW(arena, const struct brain_file *, catalogue.count),
                              catalogue.count};
    if (catalogue.count == 0)
        return paths_find(arena, BRAINS, "recruit", error);
    for (int i = 0; i < catalogue.count; i++) {
        roster->brains[i] = brain_file_load(arena, catalogue.entries[i].path, error);
        if (!roster->brains[i])
            return false;
    }
    qsort(roster->brains, (size_t)roster->count, sizeof(const struct brain_file *), by_rank);
    return true;
}

struct roster roster_for(struct arena *arena, const struct roster *all, bool duels)
{
    struct roster some = {ARENA_NEW(arena, const struct brain_file *, all->count), 0};
    for (int i = 0; i < all->count; i++)
        if (brain_file_duels(all->brains[i]) == duels)
            some.brains[some.count++] = all->brains[i];
    return some;
}
