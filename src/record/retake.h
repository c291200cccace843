/*
 * Taking a finished battle up again from an earlier round. The second try is a save of its own,
 * marked as retaken, with the same dice; the first is left as it is.
 */
#ifndef RECORD_RETAKE_H
#define RECORD_RETAKE_H

#include "record/session.h"

/* Whether the session is of a recorded battle that a human could go on with. */
bool retake_is_possible(const struct session *recorded);

/* Writes a save that ends as that round begins, with the human in command. `recorded` is played
 * again to find the place. Returns the path, which lives in the arena, or NULL. */
const char *retake_write(struct arena *arena, struct session *recorded, int round,
                         const atomic_bool *stop, struct error *error);

#endif
