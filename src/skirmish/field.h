/* For the skirmish's own files: changes to the field, each of which keeps all its records true. */
#ifndef SKIRMISH_FIELD_H
#define SKIRMISH_FIELD_H

#include "skirmish/skirmish.h"

/* The event lasts until the next is added. */
struct event *emit_event(struct skirmish *battle, enum event_kind kind, int unit, struct cell to);

/* Takes a unit off its cell, or puts it on one. */
void field_remove(struct skirmish *battle, int id);
void field_put(struct skirmish *battle, int id, struct cell at);

/* Settles whether a unit is seen, and whom it sees. */
void field_update_sight(struct skirmish *battle, int id);

/* Takes a unit out of its vehicle. The next rider becomes the crew. */
void field_unseat(struct skirmish *battle, int id);

/* For a unit with no hit points left. */
void field_set_fallen(struct skirmish *battle, int id);

void field_throw(struct skirmish *battle, int id, enum verb kind, struct cell at);

/* Bursts one thrower's firepots; or with NOBODY, as a round ends, clears all whose time is up. */
void field_expire(struct skirmish *battle, int thrower);

/* Gives a verdict if there is one to give. */
void objective_judge(struct skirmish *battle);
void objective_end_round(struct skirmish *battle);

#endif
