/* Internal to skirmish/: changes to the battlefield that keep its indexes and sightings in step. */
#ifndef SKIRMISH_FIELD_H
#define SKIRMISH_FIELD_H

#include "skirmish/skirmish.h"

/* Adds an event to the true view. The pointer is valid until the next event is added. */
struct event *emit_event(struct skirmish *battle, enum event_kind kind, int unit, struct cell to);

/* Takes a unit off its cell, or puts it on one. */
void field_remove(struct skirmish *battle, int id);
void field_put(struct skirmish *battle, int id, struct cell at);

/* Updates whether a unit is seen, and reveals the enemies that it sees. */
void field_update_sight(struct skirmish *battle, int id);

/* Takes a unit out of its vehicle. The next rider becomes the crew. */
void field_unseat(struct skirmish *battle, int id);

/* Takes a unit that has no hit points left out of the battle. */
void field_set_fallen(struct skirmish *battle, int id);

/* Adds an aim; moves that of a unit which has been moved; and cancels a unit's, if it has one. */
void field_add_aim(struct skirmish *battle, struct aim aim);
void field_shift_aim(struct skirmish *battle, int id, enum direction way);
void field_cancel_aim(struct skirmish *battle, int id);

/* Call after a unit's strength has changed, for the damage that its aim shows. */
void field_update_aim(struct skirmish *battle, int id);

void field_throw(struct skirmish *battle, int id, enum verb kind, struct cell at);

/* Call at the end of a round. */
void field_clear_smoke(struct skirmish *battle);

/* Sets the verdict if either side has now won. */
void objective_judge(struct skirmish *battle);
void objective_end_round(struct skirmish *battle);

#endif
