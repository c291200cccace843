#include "army/unit/stalemate.h"

/* A death renews patience less as a battle wears on: by a round for each so many that were fought.
 */
enum { WEARINESS = 4 };

void stalemate_notice(struct stalemate *stalemate, const struct event *event)
{
    if (event->kind == EVENT_FALL)
        stalemate->since_death = stalemate->rounds / WEARINESS;
    if (event->kind == EVENT_BURN ||
        (event->verb == VERB_ATTACK && event->outcome.result == TURN_DONE))
        stalemate->since_wound = 0;
}

void stalemate_begin_round(struct stalemate *stalemate, const struct valuation *values,
                           bool sees_enemy, int lead_in_posts)
{
    const bool is_impatient = stalemate->since_wound >= values->patience.wound ||
                              stalemate->since_death >= values->patience.death;
    const int rounds = !sees_enemy || lead_in_posts > 0 ? 0 : lead_in_posts < 0 ? 2 : 1;
    stalemate->caution =
        is_impatient && lead_in_posts <= 0 ? stalemate->caution * values->patience.fade : 1;
    stalemate->rounds += sees_enemy;
    stalemate->since_wound += rounds;
    stalemate->since_death += rounds;
}
