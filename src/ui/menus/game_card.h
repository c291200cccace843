/* What a menu shows and says of a kept game. */
#ifndef UI_MENUS_GAME_CARD_H
#define UI_MENUS_GAME_CARD_H

#include "record/save_preview.h"
#include "ui/widgets/menu.h"

/* Who, how far, and with what result. Its words live in the arena, and outlast the glance. */
struct menu_item game_card_item(struct arena *arena, const struct save_preview *preview);

/* `when` it was last played. */
void game_card(struct pane *pane, const struct save_preview *preview, const char *when);

#endif
