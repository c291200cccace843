/* The way into the campaign: runs under way, a new one, the daily one, and those that are past. */
#ifndef UI_CAMPAIGN_CAMPAIGN_MENU_H
#define UI_CAMPAIGN_CAMPAIGN_MENU_H

#include "ui/term/terminal.h"

void ui_campaign(struct ui *ui);

#endif
