/* What explain.h says of a duel in words, as JSON. */
#ifndef PLAY_EXPLAIN_JSON_H
#define PLAY_EXPLAIN_JSON_H

#include "duel/duel.h"
#include "htn/mind.h"
#include "play/json.h"

/* A seat's fighter, with what it did in the last round. */
json_t *json_of_seat(const struct duel *view, int seat);

/* Of a mind's first decision, which breaks off nothing and pushes out no other chain. */
json_t *json_of_first_decision(const struct mind *mind, const struct decision *decision,
                               const struct plan_notes *notes);

#endif
