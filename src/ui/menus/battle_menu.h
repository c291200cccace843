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
    const struct player_spec *duellists; /* two to show for that, or NULL */
};

/* It lives in the arena. Its last battle is a field that is new for each game played. */
struct battle_menu *battle_menu_new(struct arena *arena, struct ui *ui,
                                    const struct library *library, bool watched);

/* NULL for the duel. */
const struct scenario *battle_menu_scenario(const struct battle_menu *battles, int choice);

/* Says beside an item whether a battle has been won, and whether only with aid. */
void battle_menu_tag(struct menu_item *item, struct score score);

#endif
