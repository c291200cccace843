/* A saved game's menu item and pane. */
#ifndef UI_MENUS_GAME_CARD_H
#define UI_MENUS_GAME_CARD_H

#include "record/save_preview.h"
#include "ui/widgets/menu.h"

/* Gives the opponent, round and result. The text is in the arena, and outlives the preview. */
struct menu_item game_card_item(struct arena *arena, const struct save_preview *preview);

/* `when` is the time at which the game was last played. */
void game_card(struct pane *pane, const struct save_preview *preview, const char *when);

#endif
