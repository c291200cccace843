/* A list of the battles on offer, each with its map and how the player has done there. */
#ifndef UI_MENUS_BATTLE_MENU_H
#define UI_MENUS_BATTLE_MENU_H

#include "play/players/library.h"
#include "record/progress.h"
#include "ui/widgets/menu.h"

struct battle_menu {
    struct menu menu;
    struct scenarios offer;
    const char **records;
    bool watched;                        /* a duel is then on offer too, before the battles */
    const struct player_spec *duellists; /* two brains to picture for the duel, or NULL */
};

/* Allocates in the arena. The last battle is a generated field, new for each game. */
struct battle_menu *battle_menu_new(struct arena *arena, struct ui *ui,
                                    const struct library *library, bool watched);

/* Returns the scenario of an item, or NULL for the duel. */
const struct scenario *battle_menu_scenario(const struct battle_menu *battles, int choice);

/* Tags an item with whether its battle has been won, and whether only with aid. */
void battle_menu_tag(struct menu_item *item, struct score score);

#endif
