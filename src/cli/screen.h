/* What the commands that a human plays share. They check all input before opening the screen. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "cli/command.h"
#include "record/flow.h"
#include "ui/term/terminal.h"

/* Returns NULL, with the call's error set, if there is no usable terminal. */
struct ui *screen_open(struct call *call);

/* Gives the terminal back, and prints the seed if the user did not choose it. */
enum status screen_close(struct call *call, struct ui *ui);

/* For --plain: plays the session's duel as lines of text, and frees the session. */
enum status plain_run(struct call *call, struct session *session);

#endif
