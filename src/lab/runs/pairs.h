/*
 * What each combo and trait is worth in sparring, and which pairs are worth more together than
 * apart. All pairs spar a little, and the best of them more. The few that are left are then
 * measured on fresh dice, so that the luck which chose them is not in their figures.
 */
#ifndef LAB_RUNS_PAIRS_H
#define LAB_RUNS_PAIRS_H

#include "lab/runs/runs.h"
#include "play/json.h"

/* `count` is the number of duels behind each figure. Returns NULL if the heartbeat stops it, or if
 * the campaign has no fighters. */
json_t *pairs_report(const struct runs *runs, struct error *error);
void pairs_report_print(FILE *out, const json_t *report);

#endif
