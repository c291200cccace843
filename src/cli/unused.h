/*
 * Numbers that a duellist has but does not use: those of a part that is switched off, and weights
 * that a judge replaces. Setting one switches its part on, and so changes more than the number.
 */
#ifndef CLI_UNUSED_H
#define CLI_UNUSED_H

#include "play/players/player_spec.h"

/* Each of these prints to standard error, and only if the key is unused. */

/* Marks the key in the output of `feint list keys`. */
void unused_mark(const struct player_spec *player, const struct rules *rules, const char *key);

/* Warns of what else happens when the key is set. Returns whether the key is unused. */
bool unused_warn(const struct player_spec *player, const struct rules *rules, const char *key);

/* The same for each number that follows the player's name. */
void unused_warn_of_suffix(struct arena *arena, const struct player_spec *player,
                           const struct rules *rules);

#endif
