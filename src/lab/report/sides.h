/* A skirmish's results by side, whoever played it, and by ending; and the use of its tasks. */
#ifndef LAB_REPORT_SIDES_H
#define LAB_REPORT_SIDES_H

#include "lab/report/report.h"

/* Adds `sides` and `endings` to a report, and `uses.tasks` to its players, which must exist. */
void sides_report(json_t *report, const struct match *match, const struct match_tally *tally);

/* Sets `lopsided`. This and the next do nothing to a report without sides. */
void sides_derive(json_t *report);
void sides_print(FILE *out, const json_t *report);

#endif
