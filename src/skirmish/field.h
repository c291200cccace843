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

void field_throw(struct skirmish *battle, int id, enum verb kind, struct cell at);

/* Bursts one thrower's firepots. With NOBODY, at the end of a round, ends all expired hazards. */
void field_expire(struct skirmish *battle, int thrower);

/* Sets the verdict if either side has now won. */
void objective_judge(struct skirmish *battle);
void objective_end_round(struct skirmish *battle);

#endif
