/*
 * A rough judgement of a duel between any two fighters, in points of health. The solver and the
 * learned judges know only the standard duel, so plans and hints for any other go by this.
 */
#ifndef DUEL_ESTIMATE_H
#define DUEL_ESTIMATE_H

#include "duel/duel.h"

/* Seat 0's lead. That of a duel that is won is beyond any that is still open. */
double estimate_lead(const struct duel *duel);

/* From a lead to a chance to win. */
double estimate_chance(double lead);

#endif
