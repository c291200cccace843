/* A duellist's chain network as JSON, so that a recorded rematch starts with the habits it had. */
#ifndef RECORD_HABITS_H
#define RECORD_HABITS_H

#include "play/entrant.h"
#include "play/json.h"

json_t *habits_to_json(const struct network *network);

/* It lives in the arena. NULL unless every link is one that the entrant's brain could have made. */
const struct network *habits_from_json(struct arena *arena, const json_t *chains,
                                       const struct entrant *entrant, struct error *error);

#endif
