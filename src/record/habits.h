/* A duellist's chains and notes as JSON, so that a recorded rematch starts with those it had. */
#ifndef RECORD_HABITS_H
#define RECORD_HABITS_H

#include "duellist/notes.h"
#include "play/json.h"
#include "play/players/player_spec.h"

json_t *habits_to_json(const struct network *network);

/* Returns the network, in the arena; or NULL if the player's brain could not have made a link. */
const struct network *habits_from_json(struct arena *arena, const json_t *chains,
                                       const struct player_spec *spec, struct error *error);

json_t *habits_notes_to_json(const struct foe_notes *notes);

/* A NULL list, as in format 1, gives blank notes. */
bool habits_notes_from_json(const json_t *list, struct foe_notes *notes, struct error *error);

#endif
