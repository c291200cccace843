/* The menus that lead to a game. Each returns when the player backs out of it. */
#ifndef UI_MENUS_PICKERS_H
#define UI_MENUS_PICKERS_H

#include "play/players/library.h"
#include "ui/term/terminal.h"

void ui_title(struct ui *ui, struct library *library);

/* With a NULL opponent, the player chooses that too. */
void ui_pick_skirmish(struct ui *ui, const struct library *library,
                      const struct player_spec *opponent);

void pick_duel(struct ui *ui, const struct library *library);
void pick_watch(struct ui *ui, const struct library *library);

enum resumed { RESUMED_NOTHING, RESUMED_AND_LEFT, RESUMED_TO_GAUNTLET, RESUMED_TO_RUN };

enum resumed resume_save(struct ui *ui, const char *path);
/* With `has_run` the campaign is offered too; the caller resumes it on RESUMED_TO_RUN. */
enum resumed pick_save(struct ui *ui, bool has_run);
void pick_replay(struct ui *ui);

void settings_screen_run(struct ui *ui);
void gauntlet_run(struct ui *ui, const struct library *library);
void tutorial_run(struct ui *ui);

#endif
