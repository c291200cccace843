/*
 * Reading an opponent: what each action is worth in the solved duel, given what the opponent shows.
 * The `reader` player plays by it, and hints and reviews go by it.
 */
#ifndef PLAY_COACH_READING_H
#define PLAY_COACH_READING_H

#include "duellist/tell.h"
#include "solve/solution.h"

/* What the foe is taken to do. */
enum basis {
    BASIS_BEST_PLAY, /* its best mix, since it shows nothing that can be trusted */
    BASIS_TELL,      /* what its tell says */
    BASIS_EXPECTS    /* a safe reply to what it expects */
};

/* The arrays are by action, and 0 for one that is not legal. */
struct reading {
    bool is_estimate;     /* it comes of a search, and has no advice or belief */
    double blind;         /* the chance to win, with nothing shown */
    struct advice advice; /* the round, with nothing shown */
    enum basis basis;
    struct belief belief;
    double value[ACTION_COUNT]; /* the chance to win after it, against the belief */
    double share[ACTION_COUNT]; /* how often to play it */
    enum action best;           /* the one with the largest share */
};

/* Fills `reading` for seat 0 of `view`, which is not stunned, against the tell of seat 1. Returns
 * false for a position too far from any that play can reach. */
bool reading_of(const struct solution *solution, const struct duel *view, const struct tell *shown,
                struct reading *reading);

#endif
