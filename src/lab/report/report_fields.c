/* Reading a report's fields, and writing them for people. */
#include <math.h>
#include <string.h>

#include "lab/report/report.h"

json_t *report_field(const json_t *object, const char *path)
{
    char key[64];
    const size_t length = strcspn(path, ".");
    TEXT_FORMAT(key, "%.*s", (int)length, path);
    json_t *value = json_is_array(object) ? json_array_get(object, (size_t)(key[0] - '0'))
                                          : json_object_get(object, key);
    return path[length] ? report_field(value, path + length + 1) : value;
}

long long report_count(const json_t *object, const char *path)
{
    return json_integer_value(report_field(object, path));
}

double report_real(const json_t *object, const char *path)
{
    const json_t *value = report_field(object, path);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *report_text(const json_t *object, const char *path)
{
    const char *text = json_string_value(report_field(object, path));
    return text ? text : "";
}

struct figure figure_percent(double share)
{
    struct figure figure = {"-"};
    if (isfinite(share))
        TEXT_FORMAT(figure.text, "%.1f%%", 100 * share);
    return figure;
}

struct figure figure_elo(double elo)
{
    struct figure figure = {"-"};
    if (isfinite(elo))
        TEXT_FORMAT(figure.text, "%+ld", lround(elo));
    return figure;
}

struct figure figure_duration(double microseconds)
{
    struct figure figure = {"-"};
    if (microseconds < 1)
        TEXT_FORMAT(figure.text, "%.0f ns", microseconds * 1000);
    else if (microseconds < 1000)
        TEXT_FORMAT(figure.text, "%.1f us", microseconds);
    else if (isfinite(microseconds))
        TEXT_FORMAT(figure.text, "%.1f ms", microseconds / 1000);
    return figure;
}

struct figure figure_bouts(const json_t *report)
{
    struct figure figure = {""};
    if (report_field(report, "bout"))
        TEXT_FORMAT(figure.text, ", in bouts of %lld", report_count(report, "bout.games"));
    return figure;
}
