/*
 * Rating a plan by playing it against the replies that it will meet. The foe sees each step coming,
 * so it is taken to make whichever reply looks best for that one round. That is how a plan comes to
 * open with a jab: the jab draws the block, and the block is then resting for the real blow.
 */
#ifndef DUELLIST_PREDICT_H
#define DUELLIST_PREDICT_H

#include "duel/duel.h"
#include "htn/planner.h"

/* Seat 0's gain for each round of the plan, in health. Initiative is known for the first round, and
 * the rest are played both ways. A step that counts on a reply meets that one. */
double predict_gain(const struct duel *view, const struct plan *plan);

#endif
