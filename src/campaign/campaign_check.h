/* Finds the errors in a campaign that would otherwise show only in a fight, in mid-run. */
#ifndef CAMPAIGN_CAMPAIGN_CHECK_H
#define CAMPAIGN_CAMPAIGN_CHECK_H

#include "campaign/campaign.h"

bool campaign_check(const struct campaign *campaign, struct error *error);

#endif
