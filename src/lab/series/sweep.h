/* A sweep: one match for each opponent and value of a setting or a number, all with the same dice.
 */
#ifndef LAB_SERIES_SWEEP_H
#define LAB_SERIES_SWEEP_H

#include "lab/report/report.h"

enum { SWEEP_MOST_VALUES = 256, SWEEP_MOST_OPPONENTS = 8 };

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

/* Returns the sweep's report, or NULL. Each opponent in turn is the match's B; sweep_parse() must
 * have accepted every such match. */
json_t *sweep_play(const struct match *match, const struct player_spec *opponents, int count,
                   const struct sweep *sweep, struct error *error);

/* From a sweep's report, returns a new list of the matches against the opponent with that index;
 * or NULL if none was played. */
json_t *sweep_matches_against(const json_t *sweep, int opponent);

/* Returns the value that a match was played with, as a user would write it. */
struct setting_text sweep_value_of(const json_t *report);

void sweep_print_text(FILE *out, const json_t *sweep);
void sweep_print_svg(FILE *out, const json_t *sweep);

#endif
