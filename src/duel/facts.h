/* The words of a duellist's brain and of a trait: the facts of a duel, and the six actions as its
 * steps. */
#ifndef DUEL_FACTS_H
#define DUEL_FACTS_H

#include "duel/duel.h"
#include "htn/brain.h"

/* The facts about one fighter. The vocabulary has them for me, then for the foe, then the rest. */
enum fighter_fact {
    FACT_HP,
    FACT_HP_PERCENT,
    FACT_HEALS,
    FACT_CHARGE,
    FACT_DAMAGE,
    FACT_STATUS, /* the first of them */
    FACT_LOST_TURN = FACT_STATUS + STATUS_COUNT,
    FACT_LAST,
    FACT_CAN_CHARGE,
    FACT_CAN_BLOCK,
    FACT_CAN_HEAL,
    FACT_CAN_STUN,
    FACT_STEADY,
    FACT_TELL,
    FACT_PROGRESS,
    FACT_THREAT,
    FIGHTER_FACTS
};

enum duel_fact { FACT_FIRST = SEATS * FIGHTER_FACTS, FACT_ROUND };

extern const struct language duel_language;

/* A fact of its vocabulary, as that seat reads it. */
int duel_fact(const struct duel *duel, int reader, int fact);

/* Whether a fighter can take an action this round. */
bool duel_may(const struct fighter *fighter, enum action action);

#endif
