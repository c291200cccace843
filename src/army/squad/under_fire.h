/*
 * A squad that holds its ground can be shot from beyond its units' reach. This keeps count of such
 * shots, and judges the two answers: a charge, and cover. machine.c carries them out.
 */
#ifndef ARMY_SQUAD_UNDER_FIRE_H
#define ARMY_SQUAD_UNDER_FIRE_H

#include "army/squad/squad.h"

/* Call for each attack on a member, and for each that its side makes. */
void under_fire_note_attack(struct squad *squad, const struct event *event);
void under_fire_note_reply(struct squad *squad, struct cell from);

/* Whether the squad has been shot at lately. */
bool under_fire_goes_on(const struct squad *squad);

/* Whether it has, more than once, with no blow in reply from it or from allies near by. */
bool under_fire_needs_answer(const struct squad *squad);

/* Returns the enemy to charge at; or NOBODY if it is unseen, out of reach or in too great force. */
int under_fire_quarry(const struct squad *squad);

/* Returns the nearest cell that is hidden from the shooter, or else in cover, or else far from it.
 */
struct cell under_fire_refuge(const struct squad *squad);

#endif
