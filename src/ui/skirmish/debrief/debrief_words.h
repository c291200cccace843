/* A chronicle in sentences, as a player or a spectator is told it. */
#ifndef UI_SKIRMISH_DEBRIEF_DEBRIEF_WORDS_H
#define UI_SKIRMISH_DEBRIEF_DEBRIEF_WORDS_H

#include "play/battle/chronicle.h"
#include "ui/skirmish/words/skirmish_words.h"

/* "VICTORY", "West wins" */
struct sentence words_for_headline(const struct vantage *vantage);

/* "You", "They", "West" */
struct sentence words_for_side(const struct vantage *vantage, int side);

struct sentence words_for_turning_point(const struct vantage *vantage,
                                        const struct chronicle *chronicle);

/* How a side stood after a round, and whom it lost in it: "You 64%, lost Edda and 2 more" */
struct sentence words_for_standing(const struct vantage *vantage, const struct chronicle *chronicle,
                                   int side, int round);

#endif
