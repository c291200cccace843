#include "army/unit/stalemate.h"

void stalemate_notice(struct stalemate *stalemate, const struct event *event)
{
    if (event->kind == EVENT_FALL)
        stalemate->since_death = 0;
    if (event->kind == EVENT_BURN ||
        (event->verb == VERB_ATTACK && event->outcome.result == TURN_DONE))
        stalemate->since_wound = 0;
}

void stalemate_begin_round(struct stalemate *stalemate, const struct valuation *values,
                           bool sees_enemy)
{
    const bool is_impatient = stalemate->since_wound >= values->patience.wound ||
                              stalemate->since_death >= values->patience.death;
    stalemate->caution = is_impatient ? stalemate->caution * values->patience.fade : 1;
    stalemate->since_wound += sees_enemy;
    stalemate->since_death += sees_enemy;
}
