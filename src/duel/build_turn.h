/*
 * A turn in a duel between builds: one of the six actions, and the combo and the traits that it
 * sets off. These rules are added to those of the standard duel:
 *
 *   - A guard that stops an attack or a stun stops all of its effects, and the combo is spent.
 *   - Weakness reduces every kind of damage and healing. It cannot be renewed while it lasts, nor
 *     for two turns after.
 *   - A fighter that is one step from a combo feints by doing something else while its foe blocks.
 *     Its combo stays ready, and the foe is fooled.
 */
#ifndef DUEL_BUILD_TURN_H
#define DUEL_BUILD_TURN_H

#include "duel/duel.h"

enum { FOOLED_TURNS = 4 };

/* `event` says whose turn it is, and whether it is a feint. The rest of it is filled in. */
void build_turn(struct duel *duel, enum action action, bool foe_guards, struct duel_event *event);

#endif
