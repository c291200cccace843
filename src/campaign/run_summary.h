/*
 * What a list needs to know of a stored run. There may be thousands, and each holds its whole
 * campaign, so this reads only the two ends of a file, and does not notice damage between them.
 */
#ifndef CAMPAIGN_RUN_SUMMARY_H
#define CAMPAIGN_RUN_SUMMARY_H

#include "campaign/run.h"

struct run_summary {
    struct run_start start;
    bool is_changed, was_aided;
    bool ends_with_won_duel; /* in a finished run, this means that the rival was beaten */
};

bool run_summary_read(const char *path, struct run_summary *summary);

#endif
