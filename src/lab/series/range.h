/*
 * A range of values, rising or falling: `0..8`, `0.1..0.5`, `0..100/20`. With no step after a
 * slash, the step is one in the last decimal place that is written.
 */
#ifndef LAB_SERIES_RANGE_H
#define LAB_SERIES_RANGE_H

#include "base/error.h"
#include "base/memory.h"

/* In units of the last decimal place, so that no step is rounded. */
struct range {
    int64_t first, step, count;
    int64_t unit; /* how many of them make 1 */
};

/* `text` must contain `..`. A range of more than `most` steps is refused. */
bool range_parse(struct arena *arena, const char *text, int most, struct range *range,
                 struct error *error);

const char *range_value(struct arena *arena, const struct range *range, int64_t index);

#endif
