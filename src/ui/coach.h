/* The coach: a hint during a duel, and a review after it. Only it, and `perfect`, wait for the
 * solver. */
#ifndef UI_COACH_H
#define UI_COACH_H

#include "game/review.h"
#include "game/session.h"
#include "ui/duel_view.h"

struct sentence words_for_advice(const struct advice *advice);

/* Puts its advice for this round in the view's notice. */
void coach_hint(struct ui *ui, struct duel_view *view);

void coach_review(struct ui *ui, const struct duel_view *view, const struct history *history);

/* Gives the session's perfect players their table, if it has any. False if there is none to give.
 */
bool coach_seat(struct ui *ui, struct session *session);

#endif
