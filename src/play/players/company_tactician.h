/*
 * `tactician` as a commander. It tries each of the actor's commands, follows the few best through
 * the turns of the rest of its side, and takes the one that leaves it best off once every aim has
 * landed. It sees what the board shows, and does not guess at the enemy's next aims.
 */
#ifndef PLAY_PLAYERS_COMPANY_TACTICIAN_H
#define PLAY_PLAYERS_COMPANY_TACTICIAN_H

#include "skirmish/commands.h"

struct company_tactician;

struct company_tactician *company_tactician_new(const struct view *view);
void company_tactician_free(struct company_tactician *tactician);

struct unit_command company_tactician_choose(struct company_tactician *tactician,
                                             const struct view *view, struct search *reach);

#endif
