/* How a squad carries out an order: it runs its machine, steers its formation, and tells each unit.
 */
#ifndef ARMY_SQUAD_CONTROL_H
#define ARMY_SQUAD_CONTROL_H

#include "army/squad/squad.h"

void squad_take_order(struct squad *squad, const struct order *order);
void squad_reshape(struct squad *squad, const struct shape *shape);

/* It runs for home for a few rounds, and then takes up its order again. */
void squad_break(struct squad *squad);

/* Runs the machine, and steers the anchor as it intends. */
void squad_update(struct squad *squad);

/* Puts the slots on the map, first assigning them if they need it and there is credit left. That
 * costs the cube of the head count. */
void squad_place_slots(struct squad *squad, int *budget);

/* `lift` is a vehicle that the captain is to board or stay in, or NOBODY. */
struct duty squad_duty_for(const struct squad *squad, const struct slot *slot, int pickup);

#endif
