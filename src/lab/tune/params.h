/* The numbers of a brain that are to be tuned, each with its range: `weights.hp=0..0.5`. */
#ifndef LAB_TUNE_PARAMS_H
#define LAB_TUNE_PARAMS_H

#include "lab/match/match.h"
#include "lab/tune/spsa.h"

enum { MOST_PARAMS = SPSA_MOST_NUMBERS };

struct param {
    const char *name; /* its key */
    double low, high;
    double was;   /* its original value; NAN if the brain has only an unstated default */
    bool was_off; /* the brain had the number, but did not use it; set by the caller */
    bool whole;
};

struct params {
    struct param all[MOST_PARAMS];
    int count;
};

/* Parses parameters for player A, which must be valid at both ends of every range. */
bool params_parse(struct arena *arena, const char *const *texts, int count,
                  const struct match *match, struct params *params, struct error *error);

/* Returns the changes that set each parameter to a fraction, from 0 to 1, of its range. A whole
 * number has its `dither` added and is rounded down; with NULL it is rounded to the nearest. */
const struct node *params_to_changes(struct arena *arena, const struct params *params,
                                     const double *fractions, const double *dither);

#endif
