/* A human's skirmish, from its start or a saved position to its debrief. */
#ifndef UI_SKIRMISH_SKIRMISH_SCREEN_H
#define UI_SKIRMISH_SKIRMISH_SCREEN_H

#include "record/flow.h"
#include "ui/skirmish/display.h"

enum battle_end { BATTLE_LEFT, BATTLE_DONE, BATTLE_AGAIN };

/* `teacher`, unless NULL, supplies text to show in place of the log. */
enum battle_end skirmish_screen_play(struct ui *ui, const struct matchup *matchup,
                                     teacher_fn *teacher);

/* Goes on from the end of the session's recording. */
void skirmish_screen_resume(struct ui *ui, struct session *session);

/* Plays a recorded battle again from the start of that round. See record/retake.h. */
void skirmish_screen_retake(struct ui *ui, struct session *recorded, int round);

/* Plays a campaign battle, which cannot be retaken. Returns false if the player leaves early. */
bool skirmish_screen_fight(struct ui *ui, struct session *session);

/* Plays a scenario, and again for as long as the player asks. */
void ui_skirmish(struct ui *ui, const struct scenario *scenario, const struct player_spec *human,
                 const struct player_spec *opponent);

#endif
