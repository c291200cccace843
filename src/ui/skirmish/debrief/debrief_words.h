/* A battle's statistics in sentences, for a player or a spectator. */
#ifndef UI_SKIRMISH_DEBRIEF_DEBRIEF_WORDS_H
#define UI_SKIRMISH_DEBRIEF_DEBRIEF_WORDS_H

#include "play/battle/battle_stats.h"
#include "ui/skirmish/words/skirmish_words.h"

/* "VICTORY", "West wins" */
struct sentence words_for_headline(const struct viewpoint *viewpoint);

/* "You", "They", "West" */
struct sentence words_for_side(const struct viewpoint *viewpoint, int side);

struct sentence words_for_turning_point(const struct viewpoint *viewpoint,
                                        const struct battle_stats *stats);

/* How a side stood after a round, and whom it lost in it: "You 64%, lost Edda and 2 more" */
struct sentence words_for_standing(const struct viewpoint *viewpoint,
                                   const struct battle_stats *stats, int side, int round);

#endif
