/* The parts of a decision's explanation that are specific to duels and skirmishes. */
#ifndef PLAY_EXPLAIN_EXPLAIN_H
#define PLAY_EXPLAIN_EXPLAIN_H

#include <stdio.h>

#include "army/commander/task_tree.h"
#include "duellist/tell.h"
#include "play/explain/decision.h"
#include "play/json.h"

/* Prints both fighters, with seat 0 as "me". */
void explain_position(FILE *out, const struct duel *view);

/* A seat's fighter, with its last action and whether it lost its turn. */
json_t *json_of_seat(const struct duel *view, int seat);

/* Prints a duellist's wariness, tell and expectation, even those hidden from its foe. */
void explain_intent(FILE *out, const struct tell *intent);

/* Prints why each task that considered the squad took or refused it, at the last allocation. */
void explain_task(FILE *out, const struct task_tree *tree, int squad);

#endif
