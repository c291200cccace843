/*
 * A squad that is sent to attack, but is stuck behind allies with no room to fight, looks for
 * another route to the enemy. It goes as a whole, since units that go singly are beaten singly.
 */
#ifndef ARMY_SQUAD_DETOUR_H
#define ARMY_SQUAD_DETOUR_H

#include "army/squad/squad.h"

/* Call once a round, after the state machine. During a detour, it replaces the squad's goal. */
void detour_review(struct squad *squad);

#endif
