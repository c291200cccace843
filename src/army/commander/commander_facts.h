/* The facts that a scenario's tasks and phases can ask about. */
#ifndef ARMY_COMMANDER_COMMANDER_FACTS_H
#define ARMY_COMMANDER_COMMANDER_FACTS_H

#include "army/squad/intel.h"
#include "htn/condition.h"

/* `zones` names the battle's zones in order. It all lives in the arena. */
const struct vocabulary *commander_vocabulary(struct arena *arena, struct names zones,
                                              struct names phases);

/* The first that is false, or NULL. */
const struct condition *commander_facts_unmet(const struct intel *intel, int phase,
                                              struct conditions conditions);

#endif
