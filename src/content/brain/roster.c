#include "content/brain/roster.h"

#include "content/catalogue.h"

#include <stdlib.h>
#include <string.h>

static int by_rank(const void *a, const void *b)
{
    const struct brain_file *left = *(const struct brain_file *const *)a;
    const struct brain_file *right = *(const struct brain_file *const *)b;
    return left->rank != right->rank ? left->rank - right->rank : strcmp(left->id, right->id);
}

static bool add_brain(struct arena *arena, const struct node *root, void *into, struct error *error)
{
    struct roster *roster = into;
    const struct brain_file *file = brain_file_from_node(arena, root, error);
    if (file)
        roster->brains[roster->count++] = file;
    return file;
}

bool roster_load(struct arena *arena, struct content_kind kind, struct roster *roster,
                 struct error *error)
{
    const struct catalogue catalogue = catalogue_list(arena, kind);
    *roster =
        (struct roster){.brains = ARENA_NEW(arena, const struct brain_file *, catalogue.count)};
    roster->broken = catalogue_load_all(arena, &catalogue, add_brain, roster);
    qsort(roster->brains, (size_t)roster->count, sizeof(const struct brain_file *), by_rank);
    return catalogue_has_shipped(arena, kind, &catalogue, error);
}

struct roster roster_for(struct arena *arena, const struct roster *all, enum battle_kind kind)
{
    struct roster some = {ARENA_NEW(arena, const struct brain_file *, all->count), 0, all->broken};
    for (int i = 0; i < all->count; i++)
        if (brain_file_kind(all->brains[i]) == kind)
            some.brains[some.count++] = all->brains[i];
    return some;
}

struct roster roster_with_foes(struct arena *arena, const struct roster *brains)
{
    struct roster foes;
    roster_load(arena, FOES, &foes, &(struct error){0});
    struct roster all = {ARENA_NEW(arena, const struct brain_file *, brains->count + foes.count), 0,
                         broken_join(arena, brains->broken, foes.broken)};
    for (int i = 0; i < brains->count; i++)
        all.brains[all.count++] = brains->brains[i];
    for (int i = 0; i < foes.count; i++)
        if (brain_file_duels(foes.brains[i]))
            all.brains[all.count++] = foes.brains[i];
    return all;
}
