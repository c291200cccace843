/* A run of the campaign as lines of text, for a screen reader or a dumb terminal. */
#ifndef UI_CAMPAIGN_PLAIN_RUN_H
#define UI_CAMPAIGN_PLAIN_RUN_H

#include "campaign/run_flow.h"
#include "play/coach/oracle.h"

/* Plays an open run until it is over or the player leaves, and closes it. */
bool plain_run_play(FILE *in, FILE *out, struct run_session *session, struct oracle *oracle,
                    struct error *error);

#endif
