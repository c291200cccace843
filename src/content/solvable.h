/* Whether rules are small enough to solve and, if not, which of their settings is at fault. */
#ifndef CONTENT_SOLVABLE_H
#define CONTENT_SOLVABLE_H

#include "base/error.h"
#include "rules/fighter.h"

/* The error names the limit, and the largest value within it of each rule that must come down. */
bool solvable_check(const struct rules *rules, struct error *error);

#endif
