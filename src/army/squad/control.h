/* Carrying out a squad's order: its state machine, its formation, and each unit's duty. */
#ifndef ARMY_SQUAD_CONTROL_H
#define ARMY_SQUAD_CONTROL_H

#include "army/squad/squad.h"

void squad_take_order(struct squad *squad, const struct order *order);
void squad_reshape(struct squad *squad, const struct shape *shape);

/* The squad runs for home for a few rounds, and then resumes its order. */
void squad_break(struct squad *squad);

/* Runs the state machine, moves the anchor towards the resulting goal, and places the slots. */
void squad_update(struct squad *squad, int *budget);

/* Puts the slots on the map. If they are stale and there is budget left, it first reassigns them,
 * which takes the cube of the head count from the budget. */
void squad_place_slots(struct squad *squad, int *budget);

/* `pickup` is a vehicle that the captain is to board or stay in, or NOBODY. */
struct duty squad_duty_for(const struct squad *squad, const struct slot *slot, int pickup);

#endif
