/* A human's skirmish, from wherever it stands to its debrief. */
#ifndef UI_SKIRMISH_SKIRMISH_SCREEN_H
#define UI_SKIRMISH_SKIRMISH_SCREEN_H

#include "record/flow.h"
#include "ui/skirmish/display.h"

enum battle_end { BATTLE_LEFT, BATTLE_DONE, BATTLE_AGAIN };

/* `teacher`, unless NULL, gives words to show in place of the log. */
enum battle_end skirmish_screen_play(struct ui *ui, const struct matchup *matchup,
                                     teacher_fn *teacher);

/* Goes on from the end of the session's recording. */
void skirmish_screen_resume(struct ui *ui, struct session *session);

/* Takes a recorded battle up again as that round begins. See record/retake.h. */
void skirmish_screen_retake(struct ui *ui, struct session *recorded, int round);

/* A battle of a run, whose debrief offers no second try. False if the player leaves before its end.
 */
bool skirmish_screen_fight(struct ui *ui, struct session *session);

/* One battle after another, for as long as the player wants to fight it again. */
void ui_skirmish(struct ui *ui, const struct scenario *scenario, const struct player_spec *human,
                 const struct player_spec *opponent);

#endif
