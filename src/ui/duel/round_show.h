/* Animating a round on the duel screen: the tells, each turn, and any feint. */
#ifndef UI_DUEL_ROUND_SHOW_H
#define UI_DUEL_ROUND_SHOW_H

#include "ui/duel/duel_view.h"

/* Logs the round that was just played, and shows its turns one at a time if `animate`. */
void round_show(struct ui *ui, struct duel_view *view, bool animate);

#endif
