/*
 * Two cautious armies would stare at each other for ever. So each counts the rounds for which it
 * has had an enemy in sight and seen no blood, and when its patience runs out its fear fades.
 */
#ifndef ARMY_UNIT_STALEMATE_H
#define ARMY_UNIT_STALEMATE_H

#include "army/unit/valuation.h"
#include "skirmish/event.h"

struct stalemate {
    int since_wound, since_death;
    double caution; /* the share of their fear that its units heed */
};

#define NO_STALEMATE ((struct stalemate){.caution = 1})

void stalemate_notice(struct stalemate *stalemate, const struct event *event);
void stalemate_begin_round(struct stalemate *stalemate, const struct valuation *values,
                           bool sees_enemy);

#endif
