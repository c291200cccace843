/*
 * Two cautious armies would stare at each other for ever. So each counts the rounds for which it
 * has had an enemy in sight and seen no blood, and when its patience runs out its fear fades.
 */
#ifndef ARMY_UNIT_LULL_H
#define ARMY_UNIT_LULL_H

#include "army/unit/valuation.h"
#include "skirmish/event.h"

struct lull {
    int since_wound, since_death;
    double caution; /* the share of their fear that its units heed */
};

#define NO_LULL ((struct lull){.caution = 1})

void lull_notice(struct lull *lull, const struct event *event);
void lull_begin_round(struct lull *lull, const struct valuation *values, bool sees_enemy);

#endif
