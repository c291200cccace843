/* The game on a terminal, as cli/ sees it. Each screen runs until the player leaves it. */
#ifndef UI_UI_H
#define UI_UI_H

#include "play/library.h"
#include "play/oracle.h"
#include "record/session.h"

struct ui;

/* Takes over the terminal. The config and the oracle are borrowed. */
struct ui *ui_open(struct config *config, struct oracle *oracle, uint64_t seed,
                   struct error *error);
void ui_close(struct ui *ui);

void ui_title(struct ui *ui, const struct library *library);
void ui_duel(struct ui *ui, const struct entrant *opponent);
void ui_skirmish(struct ui *ui, const struct scenario *scenario, const struct entrant *human,
                 const struct entrant *opponent);

/* With a NULL opponent, the player chooses that too. */
void ui_pick_skirmish(struct ui *ui, const struct library *library, const struct entrant *opponent);

void ui_watch(struct ui *ui, const struct matchup *matchup);

/* Shows a recording that has been verified. */
void ui_replay(struct ui *ui, struct session *session);

#endif
