/* Duels as lines of text, for a screen reader or a dumb terminal. It is saved like any other. */
#ifndef UI_DUEL_PLAIN_H
#define UI_DUEL_PLAIN_H

#include <stdio.h>

#include "play/oracle.h"
#include "record/session.h"

/* Plays the session's duel, first catching up with its recording if it has one, and any rematches.
 * Fails if the input cannot be read, or a bot cannot start. */
bool plain_duel(FILE *in, FILE *out, struct session *session, struct oracle *oracle,
                struct error *failure);

#endif
