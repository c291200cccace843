#include "army/unit/lull.h"

void lull_notice(struct lull *lull, const struct event *event)
{
    if (event->kind == EVENT_FALL)
        lull->since_death = 0;
    if (event->kind == EVENT_BURN ||
        (event->deed == DEED_ATTACK && event->outcome.effect == EFFECT_DONE))
        lull->since_wound = 0;
}

void lull_begin_round(struct lull *lull, const struct valuation *values, bool sees_enemy)
{
    const bool is_impatient =
        lull->since_wound >= values->patience.wound || lull->since_death >= values->patience.death;
    lull->caution = is_impatient ? lull->caution * values->patience.fade : 1;
    lull->since_wound += sees_enemy;
    lull->since_death += sees_enemy;
}
