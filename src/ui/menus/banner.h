/* The top of the title screen: the game's name, and its motto. */
#ifndef UI_MENUS_BANNER_H
#define UI_MENUS_BANNER_H

#include "ui/term/draw.h"

/* Draws at the top of the body, leaving at least so many rows. Returns what it has left. */
struct rect banner_draw(struct ui *ui, struct rect body, int rows_below);

#endif
