/* Duels as lines of text, for a screen reader or a dumb terminal. They are saved as usual. */
#ifndef UI_DUEL_PLAIN_H
#define UI_DUEL_PLAIN_H

#include <stdio.h>

#include "play/coach/oracle.h"
#include "record/flow.h"

/* Plays a duel from flow_begin() or flow_resume(), and any rematches outside a campaign.
 * Fails if the input cannot be read, or a bot cannot start. */
bool plain_duel(FILE *in, FILE *out, struct session *session, struct oracle *oracle,
                struct error *failure);

#endif
