/* A recorded skirmish as text to be read. */
#ifndef UI_SKIRMISH_SKIRMISH_TRANSCRIPT_H
#define UI_SKIRMISH_SKIRMISH_TRANSCRIPT_H

#include <stdio.h>

#include "record/session.h"

/* Plays a verified recording from its start, and prints the field and the events of each round. */
void skirmish_transcript(FILE *out, struct session *session);

#endif
