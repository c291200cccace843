/* Duel after duel against one opponent, who keeps its chains throughout. */
#ifndef UI_DUEL_BOUT_H
#define UI_DUEL_BOUT_H

#include "ui/duel/duel_screen.h"

/* A gauntlet bout is the best of three; any other goes on while the player wants rematches. */
void bout_begin(struct ui *ui, const struct player_spec *opponent, bool gauntlet);

/* The session is from flow_begin() or flow_resume().
 * True if it was a gauntlet bout, is over, and the player asked for the gauntlet. */
bool bout_run(struct ui *ui, struct session *session);

/* A bout that is no part of the gauntlet. */
void ui_duel(struct ui *ui, const struct player_spec *opponent);

#endif
