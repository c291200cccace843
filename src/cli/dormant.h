/*
 * Numbers that a duellist has but does not use: those of a part that is off, and weights for which
 * a judge stands in. Giving one wakes it, and so changes more than the number.
 */
#ifndef CLI_DORMANT_H
#define CLI_DORMANT_H

#include "play/players/entrant.h"

bool dormant_is(const struct entrant *player, const struct rules *rules, const char *key);

/* Each of these speaks on standard error, and only if the key is dormant. */

/* Marks a key in a list of the player's. */
void dormant_mark(const struct entrant *player, const struct rules *rules, const char *key);

/* Tells what else happens when the player is given the key. */
void dormant_warn(const struct entrant *player, const struct rules *rules, const char *key);

/* The same for each number that follows the player's name. */
void dormant_warn_of_suffix(struct arena *arena, const struct entrant *player,
                            const struct rules *rules);

#endif
