/*
 * Two cautious armies would wait for each other for ever. So each counts the rounds with an enemy
 * in sight but no wound or death, and after too many its units give less and less weight to danger.
 * A side that holds more posts than its enemy can afford to wait, and one that holds fewer cannot.
 */
#ifndef ARMY_UNIT_STALEMATE_H
#define ARMY_UNIT_STALEMATE_H

#include "army/unit/valuation.h"
#include "skirmish/event.h"

struct stalemate {
    int rounds; /* with an enemy in sight */
    int since_wound, since_death;
    double caution; /* from 0 to 1; it multiplies the losses that units expect */
};

void stalemate_notice(struct stalemate *stalemate, const struct event *event);
void stalemate_begin_round(struct stalemate *stalemate, const struct valuation *values,
                           bool sees_enemy, int lead_in_posts);

#endif
