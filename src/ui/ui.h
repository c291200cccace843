/* The game on a terminal, as cli/ sees it. Each screen runs until the player leaves it. */
#ifndef UI_UI_H
#define UI_UI_H

#include "game/entrant.h"
#include "load/roster.h"

struct ui;

/* Takes over the terminal. The config is borrowed. */
struct ui *ui_open(struct config *config, uint64_t seed, struct error *error);
void ui_close(struct ui *ui);

void ui_title(struct ui *ui, const struct roster *roster);
void ui_duel(struct ui *ui, const struct entrant *opponent);

#endif
