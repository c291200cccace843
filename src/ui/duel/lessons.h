/*
 * What the tutorial says in its two duels against data/tutor.yaml. The first is staged, with one
 * choice allowed in each round. The second is practice, with real dice and the table of counters.
 */
#ifndef UI_DUEL_LESSONS_H
#define UI_DUEL_LESSONS_H

#include "play/duel_game.h"

struct lesson {
    struct action_list advised;
    char text[400]; /* for the four rows of the log */
};

/* Returns this round's scripted lesson, and sets the initiative that it needs. */
struct lesson lesson_stage(struct duel_game *game);

/* Returns advice for a practice round. The player must not be stunned. */
struct lesson lesson_advise(const struct duel_game *game);

#endif
