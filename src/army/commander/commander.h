/* The facts that a scenario's tasks and phases can ask about. */
#ifndef ARMY_COMMANDER_COMMANDER_H
#define ARMY_COMMANDER_COMMANDER_H

#include "base/memory.h"
#include "htn/condition.h"

/* `zones` names the battle's zones in order. It all lives in the arena. */
const struct vocabulary *commander_vocabulary(struct arena *arena, struct names zones,
                                              struct names phases);

#endif
