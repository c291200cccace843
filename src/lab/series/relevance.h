/* Whether changing a setting for player A could change a match, so that a sweep of it is of use. */
#ifndef LAB_SERIES_RELEVANCE_H
#define LAB_SERIES_RELEVANCE_H

#include "lab/report/report.h"

/* Fails, and says why, if it is clear without playing that the setting has no effect. */
bool relevance_check(const struct match *match, const struct assignment *change,
                     struct error *error);

/* The same for one of the numbers of A's brain. */
bool relevance_check_number(const struct match *match, const char *key, struct error *error);

/* Whether there are several reports, and all show identical play. */
bool relevance_all_alike(const json_t *reports);

#endif
