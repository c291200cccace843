/*
 * A retake is a second try at a finished battle, from an earlier round. It is a new save, marked as
 * retaken, with the same dice. The original recording is unchanged.
 */
#ifndef RECORD_RETAKE_H
#define RECORD_RETAKE_H

#include "record/session.h"

/* Whether the session is of a recorded battle that a human could go on with. */
bool retake_is_possible(const struct session *recorded);

/* Writes a save that ends at the start of `round`, with the human in command. It replays `recorded`
 * to get there. Returns the path, in the arena, or NULL. */
const char *retake_write(struct arena *arena, struct session *recorded, int round,
                         const atomic_bool *stop, struct error *error);

#endif
