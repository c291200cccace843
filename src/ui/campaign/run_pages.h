/* The pages that can be looked at between fights. */
#ifndef UI_CAMPAIGN_RUN_PAGES_H
#define UI_CAMPAIGN_RUN_PAGES_H

#include "campaign/run.h"
#include "ui/term/terminal.h"

/* The soldiers, the fallen, and all that the run holds. */
void run_page_company(struct ui *ui, const struct run *run);

/* What the rival has heard. */
void run_page_notes(struct ui *ui, const struct run *run);

extern const char CAMPAIGN_HELP[];

bool confirm_giving_up(struct ui *ui);

#endif
