/* The coach's hints and review. Only the review and the `perfect` player wait for the solver. */
#ifndef UI_DUEL_COACH_H
#define UI_DUEL_COACH_H

#include "play/coach/review.h"
#include "record/session.h"
#include "ui/duel/duel_view.h"

/* Puts this round's advice in the view. Returns false if the solver is still busy: the advice is
 * then its progress, and the caller should ask again. */
bool coach_hint(struct ui *ui, struct duel_view *view);

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history);

/* Gives `perfect` the solved duel, and a bot the stop flag. Returns false if the duel was needed
 * and was not solved. */
bool coach_prepare_players(struct ui *ui, struct session *session);

#endif
