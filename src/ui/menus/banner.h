/* The top of the title screen: the logo against the sky, and the motto. */
#ifndef UI_MENUS_BANNER_H
#define UI_MENUS_BANNER_H

#include "content/looks/picture.h"
#include "ui/term/draw.h"

/* If its file is broken the logo is empty, and the banner has the name in plain letters. */
void banner_load(struct arena *arena, struct picture *logo, struct broken_files *broken);

/* Draws at the top of the body, leaving at least `rows_below`. Returns the rest. */
struct rect banner_draw(struct ui *ui, const struct picture *logo, struct rect body,
                        int rows_below);

#endif
