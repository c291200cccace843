/*
 * Simultaneous perturbation stochastic approximation (after Spall): a search for the best of many
 * numbers, each from 0 to 1, under a noisy measure. A probe pushes all of them at once, each up or
 * down by chance, and then the opposite way; a round of probes gives the slope along every one.
 */
#ifndef LAB_TUNE_SPSA_H
#define LAB_TUNE_SPSA_H

#include "base/rng.h"

enum { SPSA_MOST_NUMBERS = 100 };

struct spsa {
    int count;
    int64_t round;
    double at[SPSA_MOST_NUMBERS];
    double least_radius[SPSA_MOST_NUMBERS]; /* for a number that moves only in steps */
    double best[SPSA_MOST_NUMBERS];         /* a mean of `at` over the later rounds */
};

struct probe {
    signed char push[SPSA_MOST_NUMBERS]; /* 1 or -1 */
    double point[2][SPSA_MOST_NUMBERS];  /* `at` plus the pushes, and minus them */
    double gain; /* for the caller to fill: how much better the first did, in any unit */
};

/* `least_radius` and `start` hold `count` numbers each. */
void spsa_begin(struct spsa *spsa, int count, const double *start, const double *least_radius);

void spsa_probe(const struct spsa *spsa, struct rng *rng, struct probe *probe);

/* Moves along the slope that the probes measured, and ends the round. */
void spsa_learn(struct spsa *spsa, const struct probe *probes, int count);

#endif
