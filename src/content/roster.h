/* All the brains that can be named, loaded and in the order in which menus and lists show them. */
#ifndef CONTENT_ROSTER_H
#define CONTENT_ROSTER_H

#include "content/brain_file.h"

struct roster {
    const struct brain_file **brains;
    int count;
};

/* Fails on the first bad file, which would otherwise vanish from the menu without a word. */
bool roster_load(struct arena *arena, struct roster *roster, struct error *error);

/* Those of a roster that are for duels, or those for skirmishes. */
struct roster roster_for(struct arena *arena, const struct roster *all, bool duels);

#endif
