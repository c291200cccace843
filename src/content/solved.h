/* The cache of solved duels: one file for each set of rules, which can always be made again. */
#ifndef CONTENT_SOLVED_H
#define CONTENT_SOLVED_H

#include "solve/solution.h"

/* Fills the values from the cache. False if its file is missing, cut short or damaged. */
bool solved_read(struct solution *solution);

bool solved_write(const struct solution *solution, struct error *error);

#endif
