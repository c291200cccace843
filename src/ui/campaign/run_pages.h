/* The pages that can be looked at between fights. */
#ifndef UI_CAMPAIGN_RUN_PAGES_H
#define UI_CAMPAIGN_RUN_PAGES_H

#include "ui/campaign/page_words.h"
#include "ui/term/terminal.h"

/* Shows the rewards in force, the soldiers and the fallen. */
void run_page_company(struct ui *ui, const struct run *run);

/* Shows the rival's notes on the player's habits. */
void run_page_notes(struct ui *ui, const struct run *run);

/* Shows what the player has seen of each kind of foe. */
void run_page_bestiary(struct ui *ui, const struct campaign *campaign);

bool confirm_giving_up(struct ui *ui);

#endif
