/* The entries of a tournament's state file. A later entry replaces one about the same thing. */
#ifndef LAB_SERIES_TOURNAMENT_STATE_H
#define LAB_SERIES_TOURNAMENT_STATE_H

#include "lab/report/state_file.h"
#include "lab/series/tryout.h"

json_t *tournament_entry_of_tryout(int player, const struct tryout *tryout);
json_t *tournament_entry_of_match(int a, int b, const struct match_result *result);

/* Fills in the `tryouts` that are known, of `count` players, and points `matches[a * count + b]` to
 * the latest entry for each two. */
bool tournament_state_read(const struct state_file *state, const struct match *match, int count,
                           struct tryout *tryouts, const json_t **matches, struct error *error);

/* Returns false if the entry is not a result from which the match could go on. */
bool tournament_entry_to_result(const json_t *entry, const struct match *match,
                                struct match_result *result);

#endif
