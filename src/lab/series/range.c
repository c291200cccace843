#include "lab/series/range.h"

#include <math.h>
#include <string.h>

enum { FIRST, LAST, STEP, PARTS };
enum { MOST_DECIMALS = 6, FURTHEST = 1000000000 };

static bool read_part(char *text, double *value, int *decimals)
{
    text = text_trim(text);
    const char *point = strchr(text, '.');
    *decimals = max_int(*decimals, point ? (int)strlen(point + 1) : 0);
    return !text[strspn(text, "+-.0123456789")] && text_to_real(text, value) &&
           *decimals <= MOST_DECIMALS;
}

bool range_parse(struct arena *arena, const char *text, int most, struct range *range,
                 struct error *error)
{
    char *first = arena_copy(arena, text), *dots = strstr(first, ".."), *slash = strchr(dots, '/');
    *dots = '\0';
    if (slash)
        *slash = '\0';
    double part[PARTS] = {0};
    int decimals = 0;
    if (!read_part(first, &part[FIRST], &decimals) || dots[2] == '.' ||
        !read_part(dots + 2, &part[LAST], &decimals) ||
        (slash && !(read_part(slash + 1, &part[STEP], &decimals) && part[STEP] > 0)))
        return error_set(error,
                         "cannot read the range '%.*s'; expected two numbers of up to %d "
                         "decimals, and perhaps a step above 0: 0..8, 0.1..0.5 or 0..100/20",
                         CLIP(text, 80), MOST_DECIMALS);

    range->unit = 1;
    for (int i = 0; i < decimals; i++)
        range->unit *= 10;
    const double unit = (double)range->unit;
    if (fabs(part[LAST] - part[FIRST]) / (slash ? part[STEP] : 1 / unit) > most)
        return error_set(error, "too many values; the limit is %d", most);
    if (fmax(fabs(part[FIRST]), fmax(fabs(part[LAST]), part[STEP])) >= FURTHEST)
        return error_set(error, "the range '%.*s' is too far out; expected numbers below %d",
                         CLIP(text, 80), FURTHEST);
    const int64_t step = slash ? llround(part[STEP] * unit) : 1;
    range->first = llround(part[FIRST] * unit);
    const int64_t span = llround(part[LAST] * unit) - range->first;
    range->step = span < 0 ? -step : step;
    range->count = span / range->step + 1;
    return true;
}

const char *range_value(struct arena *arena, const struct range *range, int64_t index)
{
    return arena_format(arena, "%.15g",
                        (double)(range->first + index * range->step) / (double)range->unit);
}
