/* A recorded duel as text to be read. */
#ifndef UI_DUEL_DUEL_TRANSCRIPT_H
#define UI_DUEL_DUEL_TRANSCRIPT_H

#include <stdio.h>

#include "record/session.h"

/* Plays a verified recording from its start, and prints each round. */
void duel_transcript(FILE *out, struct session *session);

#endif
