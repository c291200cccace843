/*
 * The most harm that a unit can come to on a cell before its next turn. Initiative is rolled anew
 * each round, so an enemy that has yet to act in this one may act twice.
 */
#ifndef SKIRMISH_RISK_H
#define SKIRMISH_RISK_H

#include "skirmish/options.h"

/* From the enemies in sight and the firepots in the air, for the view's actor if it ends its turn
 * on the cell and stays there. `scratch` is a search of the view's map. */
int risk_at(const struct view *view, struct search *scratch, struct cell cell);

/* The most that a unit's next attack can deal. While it guards, a parry can charge it. */
int risk_of_next_attack(const struct view *view, const struct unit *unit);

#endif
