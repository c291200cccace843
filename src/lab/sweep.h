/* A sweep: one match for each value of a setting, all with the same dice. */
#ifndef LAB_SWEEP_H
#define LAB_SWEEP_H

#include "lab/report.h"

enum { SWEEP_MOST_VALUES = 256 };

/* Reads `KEY=V1,V2,...` into one assignment for each value. A value may be a range: `0..8`. */
bool sweep_parse(struct arena *arena, const char *text, const struct match *match,
                 struct assignments *values, struct error *error);

/* A setting of a mind goes to A alone, and a rule to the whole match. NULL on failure. */
json_t *sweep_play(const struct match *match, struct assignments values, struct error *error);

void sweep_print_text(FILE *out, const json_t *sweep);

#endif
