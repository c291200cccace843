/* The coach: a hint during a duel, and a review after it. Only the review, and `perfect`, wait for
 * the solver. */
#ifndef UI_DUEL_COACH_H
#define UI_DUEL_COACH_H

#include "play/coach/review.h"
#include "record/session.h"
#include "ui/duel/duel_view.h"

/* Puts its advice for this round in the view. False if that says only how far the solver has come,
 * and it is to be asked again. */
bool coach_hint(struct ui *ui, struct duel_view *view);

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history);

/* Readies the session's players: a table for `perfect`, and for a bot the signal to stop waiting.
 * False if there is no table to be had. */
bool coach_prepare_players(struct ui *ui, struct session *session);

#endif
