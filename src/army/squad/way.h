/* Whether enemies stand on a squad's route, and a route that keeps clear of them. */
#ifndef ARMY_SQUAD_WAY_H
#define ARMY_SQUAD_WAY_H

#include "army/squad/squad.h"

/* Counts the enemies in sight that are on or beside the next stretch of the route to a cell. */
int way_enemies_on(const struct squad *squad, struct cell goal);

/* Returns a waypoint on a route that gives enemies a wide berth; or the goal, if there is none. */
struct cell way_round_enemies(const struct squad *squad, struct cell goal);

#endif
