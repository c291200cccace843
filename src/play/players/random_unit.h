/* The `random` player in a skirmish. */
#ifndef PLAY_PLAYERS_RANDOM_UNIT_H
#define PLAY_PLAYERS_RANDOM_UNIT_H

#include "skirmish/view.h"

/* For the actor: any cell that it can end on, and then any action that is legal there, each evenly.
 */
struct unit_command random_unit_command(const struct view *view, struct dice dice,
                                        struct pathfinder *pathfinder);

#endif
