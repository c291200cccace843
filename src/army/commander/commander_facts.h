/* The facts that a scenario's tasks and phases can ask about. */
#ifndef ARMY_COMMANDER_COMMANDER_FACTS_H
#define ARMY_COMMANDER_COMMANDER_FACTS_H

#include "army/squad/intel.h"
#include "htn/condition.h"

enum commander_fact {
    COMMANDER_ROUND,
    COMMANDER_PHASE,
    COMMANDER_OURS_PERCENT,
    COMMANDER_THEIRS_PERCENT,
    COMMANDER_OUR_POINTS,
    COMMANDER_THEIR_POINTS,
    COMMANDER_ENEMIES_SEEN,
    COMMANDER_QUIET_ROUNDS,
    COMMANDER_CAPTAIN_HP_PERCENT,
    COMMANDER_THEIR_CAPTAIN_SEEN,
    COMMANDER_GENERAL_FACTS
};

/* Each zone has these, after the general facts. */
enum zone_fact { ZONE_HOLDER, ZONE_ALLIES, ZONE_ENEMIES, ZONE_RUNNER, ZONE_FACTS };

/* `zones` names the battle's zones in order. */
const struct vocabulary *commander_vocabulary(struct arena *arena, struct names zones,
                                              struct names phases);

/* Returns the first of the conditions that is false, or NULL. */
const struct condition *commander_facts_unmet(const struct intel *intel, int phase,
                                              struct conditions conditions);

#endif
