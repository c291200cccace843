/* A fighter's combos, each with how far it has got, and its traits. */
#ifndef UI_DUEL_COMBOS_PANEL_H
#define UI_DUEL_COMBOS_PANEL_H

#include "duel/duel.h"
#include "ui/term/draw.h"
#include "ui/widgets/fact_words.h"

/* Draws as much as fits, counts the rest on the row above, and returns the rows used. */
int combos_panel_draw(const struct ui *ui, struct rect area, const struct duel *duel, int seat,
                      enum owner owner);

#endif
