/* The result of a tuning, as JSON and as text. */
#ifndef LAB_TUNE_TUNE_REPORT_H
#define LAB_TUNE_TUNE_REPORT_H

#include "lab/report/report.h"
#include "lab/tune/tune.h"

json_t *tune_report_new(const struct match *match, const struct params *params,
                        const struct tuned *tuned);

enum { SEARCH_LINE, TEST_LINE, VERDICT_LINE, TUNE_LINES };

/* Fills `lines` with sentences that say what was played, and with what result. */
void tune_summarise(struct arena *arena, const json_t *report, const char *lines[TUNE_LINES]);

void tune_print_text(FILE *out, const json_t *report);

#endif
