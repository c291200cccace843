/*
 * One round as a matrix game, and how to play it. Seat 0's choices are the rows, and a cell is its
 * chance to win, whether that was solved exactly or judged by a brain.
 */
#ifndef DUEL_ADVICE_H
#define DUEL_ADVICE_H

#include "base/matrix.h"
#include "duel/duel.h"

/* Allowance for rounding error: an action of the best mix loses no more than this. */
#define ADVICE_ROUNDING 1e-9

struct advice {
    struct action_list mine, theirs;
    struct matrix game;
    struct equilibrium best;
};

/* How often the foe is thought to take each of `theirs`. It sums to 1. */
struct belief {
    double share[MATRIX_SIZE];
};

/* Every action given to the functions below is one of `mine` or `theirs`, as its name says. */

double advice_outcome(const struct advice *advice, enum action mine, enum action theirs);

/* What an action scores against a belief, and what it loses against the foe's best mix. */
double advice_score(const struct advice *advice, enum action mine, const struct belief *belief);
double advice_loss(const struct advice *advice, enum action mine);

/* The foe's best answer to an action that it knew was coming, and what that would cost. */
enum action advice_counter(const struct advice *advice, enum action mine);
double advice_exposure(const struct advice *advice, enum action mine);

/* The belief that the foe takes `theirs` with probability `share`, and else plays its best mix. */
struct belief advice_belief(const struct advice *advice, enum action theirs, double share);

/* The best answer to a belief, among the actions that lose at most `risk` if it is wrong. */
enum action advice_reply(const struct advice *advice, const struct belief *belief, double risk);

/* The same round from the other seat. */
struct advice advice_turned(const struct advice *advice);

#endif
