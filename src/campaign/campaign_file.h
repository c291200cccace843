/* Loads the current campaign: the shipped files, amended by the user's files and settings. */
#ifndef CAMPAIGN_CAMPAIGN_FILE_H
#define CAMPAIGN_CAMPAIGN_FILE_H

#include "campaign/campaign.h"
#include "content/config.h"

extern const struct amendable CAMPAIGN_FILE;

/* With DATA_SHIPPED the config is ignored too, and may be NULL. */
const struct campaign *campaign_load(struct arena *arena, enum data_source source,
                                     const struct config *config, struct error *error);

/* Loads it with no config, and with `own` in place of the user's amendment to `file`, which is the
 * campaign, fields or armoury file. */
const struct campaign *campaign_load_with(struct arena *arena, const struct amendable *file,
                                          const struct node *own, struct error *error);

#endif
