/* The menus that lead to a game. Each returns when the player backs out of it. */
#ifndef UI_MENUS_PICKERS_H
#define UI_MENUS_PICKERS_H

#include "ui/term/terminal.h"

void pick_duel(struct ui *ui, const struct library *library);
void pick_show(struct ui *ui, const struct library *library);

void pick_save(struct ui *ui);
void pick_replay(struct ui *ui);

void settings_screen_run(struct ui *ui);
void gauntlet_run(struct ui *ui, const struct library *library);
void tutorial_run(struct ui *ui);

#endif
