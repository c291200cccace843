/*
 * The screen for each phase of a run. Those that ask for a move return false if the player leaves,
 * or after showing an error in the campaign's data.
 */
#ifndef UI_CAMPAIGN_RUN_SCREENS_H
#define UI_CAMPAIGN_RUN_SCREENS_H

#include "campaign/run_flow.h"
#include "ui/term/terminal.h"

bool map_screen(struct ui *ui, const struct run *run, struct move *move);
bool deploy_screen(struct ui *ui, const struct run *run, struct move *move);
bool question_screen(struct ui *ui, const struct run *run, struct move *move);

/* The scene is shown only if the run ended in a duel. */
void ending_screen(struct ui *ui, const struct run *run);
void story_screen(struct ui *ui, const struct run *run);

/* Plays an open run until it is over or the player leaves, and closes it. */
void run_screens_play(struct ui *ui, struct run_session *session);

#endif
