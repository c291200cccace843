/* Entry points for watching a duel or a skirmish. */
#ifndef UI_MENUS_SPECTATE_H
#define UI_MENUS_SPECTATE_H

#include "record/session.h"
#include "ui/term/terminal.h"

void ui_watch(struct ui *ui, const struct matchup *matchup);

/* Shows a recording that has been verified. */
void ui_replay(struct ui *ui, struct session *session);

#endif
