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

/* Plays a match and returns its report, which the series owns. On failure, frees the series. */
json_t *series_play(struct series *series, struct match match, struct error *error);

/* Returns the report of the whole series, with `value`, which it takes over, under `key`. */
json_t *series_end(struct series *series, const struct match *match, const char *key,
                   json_t *value);

#endif
