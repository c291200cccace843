/* The campaign's menu: runs under way, a new run, the daily run, and past runs. */
#ifndef UI_CAMPAIGN_CAMPAIGN_MENU_H
#define UI_CAMPAIGN_CAMPAIGN_MENU_H

#include "ui/term/terminal.h"

void ui_campaign(struct ui *ui);

/* Goes on with the run that is under way, or asks which. */
void ui_continue_run(struct ui *ui);

#endif
