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

/* Plays a match and returns its report, which the series owns; or NULL. */
json_t *series_play(struct series *series, struct match match, struct match_result *result,
                    struct error *error);

/* Calls the heartbeat between matches, and notes an interruption. */
void series_idle(struct series *series);

/* For a series that has failed. */
void series_free(struct series *series);

/* Returns the report of the whole series, with `value`, which it takes over, under `key`. */
json_t *series_end(struct series *series, const struct match *match, const char *key,
                   json_t *value);

#endif
