/* What the coach says, on the screen and in plain text. The figures come from play/. */
#ifndef UI_DUEL_COACH_WORDS_H
#define UI_DUEL_COACH_WORDS_H

#include "play/coach/reading.h"
#include "play/coach/review.h"
#include "ui/widgets/sentence.h"

/* The hint for a round in which the foe shows this tell. It may take two rows. */
struct sentence words_for_hint(const struct reading *reading, const struct tell *shown);

struct sentence words_for_reads(const struct review *review);
struct sentence words_for_mistake(const struct mistake *mistake);
struct sentence words_for_habit(const struct brain *brain, const struct habit *habit);

/* `left` is from flow_take_hint(), and is negative if there was none to take. */
struct sentence words_for_hints_left(int left);

#endif
