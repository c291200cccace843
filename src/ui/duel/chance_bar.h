/* Each side's chance to win, for a spectator. */
#ifndef UI_DUEL_CHANCE_BAR_H
#define UI_DUEL_CHANCE_BAR_H

#include "duel/duel.h"
#include "play/coach/solving.h"
#include "ui/term/draw.h"

/* At the right of the row. A verdict that is not open settles it, whatever the position. */
void chance_bar_draw(const struct ui *ui, struct rect row, const struct solving *solving,
                     const struct duel *duel, enum verdict verdict);

#endif
