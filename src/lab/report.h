/* A match's report. It is JSON first, and the other formats are written from that. */
#ifndef LAB_REPORT_H
#define LAB_REPORT_H

#include "game/json.h"
#include "lab/match.h"

enum { REPORT_FORMAT = 1 };

json_t *report_new(const struct match *match, const struct match_result *result);

void report_print_text(FILE *out, const json_t *report);

/* Fields by dotted path, such as "chains.recycled". One that is missing is 0, NAN or empty. */
json_t *report_field(const json_t *object, const char *path);
long long report_count(const json_t *object, const char *path);
double report_real(const json_t *object, const char *path);
const char *report_text(const json_t *object, const char *path);

#endif
