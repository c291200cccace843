/* All the brains that can be named, loaded and in the order in which menus and lists show them. */
#ifndef CONTENT_BRAIN_ROSTER_H
#define CONTENT_BRAIN_ROSTER_H

#include "content/brain/brain_file.h"
#include "content/catalogue.h"

struct roster {
    const struct brain_file **brains;
    int count;
    struct broken_files broken;
};

/* Of BRAINS or of FOES. Fails only if the game's data is missing. */
bool roster_load(struct arena *arena, struct content_kind kind, struct roster *roster,
                 struct error *error);

/* Returns the brains for one kind of battle, with all the broken files. */
struct roster roster_for(struct arena *arena, const struct roster *all, enum battle_kind kind);

/* Loads the foes, which the first screen does not need, and lists them after those brains. */
struct roster roster_with_foes(struct arena *arena, const struct roster *brains);

#endif
