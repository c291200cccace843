/* A list of the brains that can fight a duel or lead in a battle, each with its card. */
#ifndef UI_MENUS_BRAIN_MENU_H
#define UI_MENUS_BRAIN_MENU_H

#include "play/players/library.h"
#include "ui/widgets/menu.h"

struct brain_menu {
    struct menu menu;
    struct menu_item *items; /* one for each brain; the caller may alter them */
    struct broken_files broken;
    struct player_spec *specs;
    const struct scenario *scenario; /* NULL for a duel */
    const struct player_spec *other; /* the chosen brain's opponent; NULL if not yet known */
};

/* Allocates in the arena. `other` starts as the human. */
struct brain_menu *brain_menu_new(struct arena *arena, const struct ui *ui,
                                  const struct library *library, const struct scenario *scenario);

/* Returns the chosen brain, or NULL if the player backs out. */
const struct player_spec *brain_menu_run(struct ui *ui, struct brain_menu *brains,
                                         const char *title);

#endif
