/*
 * A squad's hierarchical state machine, with a state for each kind of order. Each round the top
 * state is updated: it sets the squad's intent, or runs a child, or is done and lets its parent
 * resume. Contact with the enemy is offered to the top state first and then to each parent, until
 * one takes it.
 */
#ifndef ARMY_SQUAD_MACHINE_H
#define ARMY_SQUAD_MACHINE_H

#include "army/squad/squad.h"

/* Drops all states, and enters this one. */
void machine_start(struct squad *squad, enum order_kind kind, struct area place);

void machine_run(struct squad *squad);

#endif
