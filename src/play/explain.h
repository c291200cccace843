/* A decision in words, for `feint plan` and `--explain`. */
#ifndef PLAY_EXPLAIN_H
#define PLAY_EXPLAIN_H

#include <stdio.h>

#include "army/commander/task_tree.h"
#include "duellist/tell.h"
#include "htn/mind.h"

/* The position, seen from seat 0. */
void explain_position(FILE *out, const struct duel *view);

/* What a duellist had in mind before it decided, whatever it showed. */
void explain_intent(FILE *out, const struct tell *intent);

/* The bids, the methods taken and refused, lookahead's scores, and the network afterwards. */
void explain_decision(FILE *out, const struct mind *mind, const struct decision *decision,
                      const struct plan_notes *notes);

/* What a squad was told at each task that it came to, when tasks were last given out. */
void explain_task(FILE *out, const struct task_tree *tree, int squad);

#endif
