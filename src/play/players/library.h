/* All that the menus offer, and the files that are broken. It lives in its arena. */
#ifndef PLAY_PLAYERS_LIBRARY_H
#define PLAY_PLAYERS_LIBRARY_H

#include "content/brain/roster.h"
#include "content/generator/generator.h"
#include "content/scenario/scenario.h"
#include "play/players/player_spec.h"

struct library {
    struct arena *arena;
    struct roster roster;

    /* These are empty until `has_battles`. */
    bool has_battles;
    struct scenarios scenarios; /* the listed ones */
    const struct generator *generator;
    struct player_spec human_side;
};

/* The title menu does not need the battles, so library_load() leaves them for later, unless the
 * user has battle files of their own, which the menu may have to report as broken. */
bool library_load(struct arena *arena, struct library *library, struct error *error);
bool library_load_battles(struct library *library, struct error *error);

#endif
