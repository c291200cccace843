/*
 * The most damage that a unit can take on a cell before its next turn. Initiative is rolled anew
 * each round, so an enemy that has yet to act in this round may act twice.
 */
#ifndef SKIRMISH_RISK_H
#define SKIRMISH_RISK_H

#include "skirmish/options.h"

/* Returns that damage for the view's actor if it ends its turn on the cell, from visible enemies
 * and known aims. `scratch` is a search of the view's map. */
int risk_at(const struct view *view, struct search *scratch, struct cell cell);

/* The most damage that a unit's next attack can deal. A guard may yet gain charge by a parry. */
int risk_of_next_attack(const struct view *view, const struct unit *unit);

#endif
