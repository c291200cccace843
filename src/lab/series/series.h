/* Several matches in a row, with one measure of progress: what sweeps and tournaments share. */
#ifndef LAB_SERIES_SERIES_H
#define LAB_SERIES_SERIES_H

#include "lab/report/report.h"

struct series {
    struct heartbeat heartbeat;
    int planned;
    json_t *reports;
    bool interrupted;
    double seconds;
};

struct series series_begin(struct heartbeat heartbeat, int planned);

/* The match's report, which the series owns. On failure it is NULL, and the series is released. */
json_t *series_play(struct series *series, struct match match, struct error *error);

/* The report of it all, with one more field of the caller's, whose value it takes over. */
json_t *series_end(struct series *series, const struct match *match, const char *key,
                   json_t *value);

#endif
