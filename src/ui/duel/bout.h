/* A bout: a series of duels against one opponent, who keeps its chains throughout. */
#ifndef UI_DUEL_BOUT_H
#define UI_DUEL_BOUT_H

#include "ui/duel/duel_screen.h"

/* A gauntlet bout is the best of three; any other goes on while the player wants rematches. */
void bout_begin(struct ui *ui, const struct player_spec *human, const struct player_spec *opponent,
                bool gauntlet);

/* The session is from flow_begin() or flow_resume(). Returns true if a gauntlet bout ended and the
 * player asked to go on to the gauntlet. */
bool bout_run(struct ui *ui, struct session *session);

#endif
