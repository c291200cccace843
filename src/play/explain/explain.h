/* What the game adds to the explanation of a decision, for `feint plan` and `--explain`. */
#ifndef PLAY_EXPLAIN_EXPLAIN_H
#define PLAY_EXPLAIN_EXPLAIN_H

#include <stdio.h>

#include "army/commander/task_tree.h"
#include "duellist/tell.h"
#include "play/explain/decision.h"
#include "play/json.h"

/* The position, seen from seat 0. */
void explain_position(FILE *out, const struct duel *view);

json_t *json_of_seat(const struct duel *view, int seat);

/* What a duellist had in mind before it decided, whatever it showed. */
void explain_intent(FILE *out, const struct tell *intent);

/* What a squad was told at each task that it came to, when tasks were last given out. */
void explain_task(FILE *out, const struct task_tree *tree, int squad);

#endif
