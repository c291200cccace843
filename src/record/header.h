/*
 * The first line of a recording: the whole set-up of a game, resolved, so that it still opens after
 * the config, the brains and the scenarios have changed. A bot's command is kept only as its name.
 */
#ifndef RECORD_HEADER_H
#define RECORD_HEADER_H

#include "play/json.h"
#include "play/matchup.h"
#include "play/players/player.h"

enum { RECORDING_FORMAT = 3 };

/* Returns the version of the rules for a recording or a run, from its header's `format`. */
enum edition header_edition(const json_t *header);

/* Builds the header, with the players' chains and notes as they are when the game starts. */
json_t *header_of(const struct matchup *matchup, struct player *const player[SEATS]);

/* Fills `matchup`, allocating in the arena. `file` is for messages. */
bool header_read(struct arena *arena, const json_t *header, const char *file,
                 struct matchup *matchup, struct error *error);

#endif
