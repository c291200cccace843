/*
 * Looking a few rounds ahead with only what the screen shows: both fighters, and the foe's plan. A
 * step that is shown is taken as sure, and any other is averaged over. `tactician` plays by it, and
 * so do hints, reviews and `reader` where the duel has not been solved.
 */
#ifndef PLAY_COACH_SEARCH_H
#define PLAY_COACH_SEARCH_H

#include "duellist/tell.h"

enum { TACTICIAN_ROUNDS = 2, COACH_ROUNDS = 3 };

/* The lead that each action comes to, by estimate_lead(), with the best ones played after it. It is
 * -INFINITY for one that seat 0 cannot take. Returns the best. */
enum action search_actions(const struct duel *view, const struct tell *shown, int rounds,
                           double lead[ACTION_COUNT + 1]);

/* The chance of seat 0 to win, with nothing shown. A search flatters the side that makes it, so
 * this is the mean of both sides' searches, and the two seats' chances add up to 1. */
double search_chance(const struct duel *duel);

#endif
