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

/* Sets the initiative that this round's lesson needs. */
struct lesson lesson_stage(struct duel_game *game);

/* For a round in which the player is not stunned. */
struct lesson lesson_advise(const struct duel_game *game);

#endif
