/* Choosing the fighter with which to meet a foe. */
#ifndef UI_MENUS_FIGHTER_MENU_H
#define UI_MENUS_FIGHTER_MENU_H

#include "play/players/player_spec.h"
#include "ui/term/terminal.h"

/* NULL if the player backs out. It lives in the arena. The menu opens on the one named `current`.
 */
const struct fighter_file *fighter_menu_run(struct ui *ui, struct arena *arena,
                                            const char *current);

#endif
