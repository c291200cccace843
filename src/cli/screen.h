/* What the commands that take over the terminal share. All input is checked before it is opened. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "cli/command.h"
#include "record/flow.h"
#include "ui/term/terminal.h"

/* NULL, with the call's error set, if there is no usable terminal. */
struct ui *screen_open(struct call *call);

/* Gives the terminal back, and prints the seed if the user did not choose it. */
enum status screen_close(struct call *call, struct ui *ui);

/* For --plain: plays the session's duel as lines of text, and frees the session. */
enum status plain_run(struct call *call, struct session *session);

#endif
