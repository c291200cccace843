/* The coach: a hint during a duel, and a review after it. Only it, and `perfect`, wait for the
 * solver. */
#ifndef UI_DUEL_COACH_H
#define UI_DUEL_COACH_H

#include "play/review.h"
#include "record/session.h"
#include "ui/duel/duel_view.h"

/* Puts its advice for this round in the view. */
void coach_hint(struct ui *ui, struct duel_view *view);

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history);

/* Readies the session's players: a table for `perfect`, and for a bot the signal to stop waiting.
 * False if there is no table to be had. */
bool coach_seat(struct ui *ui, struct session *session);

#endif
