#include "lab/series/series.h"

struct series series_begin(struct heartbeat heartbeat, int planned)
{
    return (struct series){heartbeat, planned, json_array(), false, 0};
}

static bool report_part(void *context, double share_done)
{
    const struct series *series = context;
    return heartbeat_report(series->heartbeat,
                            ((double)json_array_size(series->reports) + share_done) /
                                series->planned);
}

json_t *series_play(struct series *series, struct match match, struct match_result *result,
                    struct error *error)
{
    match.heartbeat = (struct heartbeat){report_part, series};
    if (!match_play(&match, result, error))
        return NULL;
    json_t *report = report_new(&match, result);
    json_array_append_new(series->reports, report);
    series->seconds += result->seconds;
    series->interrupted = result->interrupted;
    series_idle(series);
    return report;
}

void series_idle(struct series *series)
{
    series->interrupted = series->interrupted || !report_part(series, 0);
}

void series_free(struct series *series)
{
    json_decref(series->reports);
}

json_t *series_end(struct series *series, const struct match *match, const char *key, json_t *value)
{
    return json_pack("{si sI sb so so s{sf}}", "format", REPORT_FORMAT, "seed",
                     (json_int_t)match->seed, "interrupted", series->interrupted, key, value,
                     "matches", series->reports, "timing", "seconds", series->seconds);
}
