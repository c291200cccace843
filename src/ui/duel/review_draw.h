/* The coach's review of a duel, as a screen. */
#ifndef UI_DUEL_REVIEW_DRAW_H
#define UI_DUEL_REVIEW_DRAW_H

#include "play/coach/review.h"
#include "ui/term/terminal.h"

void review_draw(struct ui *ui, const struct review *review, int rounds, const struct player *foe);

#endif
