/* Playing and watching an encounter on its board. */
#ifndef UI_SKIRMISH_BOARD_BOARD_PLAY_H
#define UI_SKIRMISH_BOARD_BOARD_PLAY_H

#include "record/flow.h"
#include "ui/skirmish/board/board.h"

/* Plays on until the encounter is over, or the player leaves. `teacher` may be NULL. */
void board_play(struct ui *ui, struct session *session, struct log *log, board_teacher_fn *teacher);

void board_watch(struct ui *ui, struct session *session);

#endif
