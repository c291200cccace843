/* The numbers of a brain that are to be tuned, each with its range: `weights.hp=0..0.5`. */
#ifndef LAB_TUNE_PARAMS_H
#define LAB_TUNE_PARAMS_H

#include "lab/match/match.h"
#include "lab/tune/spsa.h"

enum { MOST_PARAMS = SPSA_MOST_NUMBERS };

struct param {
    const char *name; /* its key */
    double low, high;
    double was;   /* NAN if the brain leaves it to a default that it does not state */
    bool was_off; /* the brain had that number, but did not use it; the caller says so */
    bool whole;
};

struct params {
    struct param all[MOST_PARAMS];
    int count;
};

/* For the match's player A, which must be able to play at both ends of every range. */
bool params_parse(struct arena *arena, const char *const *texts, int count,
                  const struct match *match, struct params *params, struct error *error);

/* The changes that set each dial at its place, from 0 to 1. A whole number is rounded down, after
 * its `lift` from 0 to 1 is added; with no lifts, to the nearest. */
const struct node *params_to_changes(struct arena *arena, const struct params *params,
                                     const double *fractions, const double *dither);

#endif
