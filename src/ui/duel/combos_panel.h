/* A fighter's combos, each with how far it has got, and its traits. */
#ifndef UI_DUEL_COMBOS_PANEL_H
#define UI_DUEL_COMBOS_PANEL_H

#include "duel/duel.h"
#include "ui/term/draw.h"

/* Draws as much as fits, and returns the rows used. */
int combos_panel_draw(const struct ui *ui, struct rect area, const struct duel *duel, int seat,
                      bool is_yours);

#endif
