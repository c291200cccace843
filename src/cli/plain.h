/* What `feint --plain` and `feint duel --plain` share. */
#ifndef CLI_PLAIN_H
#define CLI_PLAIN_H

#include "cli/command.h"
#include "record/session.h"

/* Plays the session's duel as lines of text, and frees the session. */
enum status plain_run(struct call *call, struct session *session);

#endif
