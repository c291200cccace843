/* The results of many runs, as JSON and as text. */
#ifndef LAB_RUNS_RUNS_REPORT_H
#define LAB_RUNS_RUNS_REPORT_H

#include "lab/runs/runs.h"
#include "play/json.h"

json_t *runs_report(const struct runs *runs, const struct runs_tally *tally);
void runs_report_print(FILE *out, const json_t *report);

#endif
