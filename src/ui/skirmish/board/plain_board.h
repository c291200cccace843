/* An encounter as lines of text, for screen readers and pipes. */
#ifndef UI_SKIRMISH_BOARD_PLAIN_BOARD_H
#define UI_SKIRMISH_BOARD_PLAIN_BOARD_H

#include <stdio.h>

#include "record/flow.h"
#include "ui/skirmish/board/turn_plan.h"

/* Plays the session, which flow.h has begun or resumed. Returns false if the player leaves first.
 */
bool plain_board_play(struct session *session, FILE *in, FILE *out);

/* Changes the plan by a line such as "attack s1 from c3", "block" or "move d2". */
bool plain_board_read_plan(struct turn_plan *plan, const char *line, struct error *error);

#endif
