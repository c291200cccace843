/* The way into the campaign: runs under way, a new one, the daily one, and those that are past. */
#ifndef UI_CAMPAIGN_CAMPAIGN_MENU_H
#define UI_CAMPAIGN_CAMPAIGN_MENU_H

#include "ui/term/terminal.h"

void ui_campaign(struct ui *ui);

/* Goes on with the run that is under way, or asks which. */
void ui_continue_run(struct ui *ui);

#endif
