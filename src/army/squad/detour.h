/*
 * A squad that is sent to attack, and stands in a queue with no room to fight, looks for another
 * way to the enemy. It goes as one, since units that go singly are beaten singly.
 */
#ifndef ARMY_SQUAD_DETOUR_H
#define ARMY_SQUAD_DETOUR_H

#include "army/squad/squad.h"

/* Once a round, after its state has said what it intends. On a way round, this changes the goal. */
void detour_review(struct squad *squad);

#endif
