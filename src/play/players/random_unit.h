/* The `random` player in a skirmish. */
#ifndef PLAY_PLAYERS_RANDOM_UNIT_H
#define PLAY_PLAYERS_RANDOM_UNIT_H

#include "skirmish/view.h"

/* Picks uniformly a cell that the view's actor can move to, then an action that is legal there. */
struct unit_command random_unit_command(const struct view *view, struct dice dice,
                                        struct pathfinder *pathfinder);

#endif
