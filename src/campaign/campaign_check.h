/* Finds the slips in a campaign that only a fight would show, before a run is staked on it. */
#ifndef CAMPAIGN_CAMPAIGN_CHECK_H
#define CAMPAIGN_CAMPAIGN_CHECK_H

#include "campaign/campaign.h"

bool campaign_check(const struct campaign *campaign, struct error *error);

#endif
