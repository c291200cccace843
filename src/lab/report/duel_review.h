/* One recorded duel, with the cost of every choice. Like a match's report, it is JSON first. */
#ifndef LAB_REPORT_DUEL_REVIEW_H
#define LAB_REPORT_DUEL_REVIEW_H

#include "lab/report/report.h"
#include "record/session.h"

/* Plays a duel's recording, which has been verified, from its start. */
json_t *duel_review_new(struct session *session, const struct solution *solution);

void duel_review_print(FILE *out, const json_t *review);

#endif
