/* One recorded duel, with the cost of every choice. Like a match's report, it is JSON first. */
#ifndef LAB_REPORT_DUEL_REVIEW_H
#define LAB_REPORT_DUEL_REVIEW_H

#include "lab/report/report.h"
#include "record/session.h"

/* Replays a duel's recording, which must have been verified, and returns its review. */
json_t *duel_review_new(struct session *session, const struct solution *solution);

void duel_review_print(FILE *out, const json_t *review);

#endif
