/* All that the menus offer, loaded before the screen opens, and the files that are broken. */
#ifndef PLAY_LIBRARY_H
#define PLAY_LIBRARY_H

#include "content/generator/generator.h"
#include "content/roster.h"
#include "content/scenario.h"
#include "play/entrant.h"

struct library {
    struct roster roster;
    struct scenarios scenarios; /* the listed ones */
    const struct generator *generator;
    struct entrant human_side;
};

bool library_load(struct arena *arena, const struct config *config, struct library *library,
                  struct error *error);

#endif
