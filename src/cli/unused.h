/*
 * Numbers that a duellist has but does not use: those of a part that is off, and weights for which
 * a judge stands in. Giving one wakes it, and so changes more than the number.
 */
#ifndef CLI_UNUSED_H
#define CLI_UNUSED_H

#include "play/players/player_spec.h"

/* Each of these speaks on standard error, and only if the key is unused. */

/* Marks a key in a list of the player's. */
void unused_mark(const struct player_spec *player, const struct rules *rules, const char *key);

/* Tells what else happens when the player is given the key. */
bool unused_warn(const struct player_spec *player, const struct rules *rules, const char *key);

/* The same for each number that follows the player's name. */
void unused_warn_of_suffix(struct arena *arena, const struct player_spec *player,
                           const struct rules *rules);

#endif
