/* A sweep: one match for each value of a setting or a number, all with the same dice. */
#ifndef LAB_SERIES_SWEEP_H
#define LAB_SERIES_SWEEP_H

#include "lab/report/report.h"

enum { SWEEP_MOST_VALUES = 256 };

struct sweep {
    const char *key;
    const struct node *changes[SWEEP_MOST_VALUES]; /* maps, each of that one key */
    int count;
};

/* Reads `KEY=V1,V2,...`, and tries each value on the match. A value may be a range. */
bool sweep_parse(struct arena *arena, const char *text, const struct match *match,
                 struct sweep *sweep, struct error *error);

/* Returns the match for one value, or NULL. A rule or a scenario's number changes the whole match;
 * anything else changes only A. */
const struct match *sweep_match(struct arena *arena, const struct match *match,
                                const struct node *change, struct error *error);

/* Returns the sweep's report, or NULL. */
json_t *sweep_play(const struct match *match, const struct sweep *sweep, struct error *error);

/* Returns the value that a match was played with, as a user would write it. */
struct setting_text sweep_value_of(const json_t *report);

void sweep_print_text(FILE *out, const json_t *sweep);
void sweep_print_svg(FILE *out, const json_t *sweep);

#endif
