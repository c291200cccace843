/* A round robin: a match between each two players, and standings fitted over all the games. */
#ifndef LAB_SERIES_TOURNAMENT_H
#define LAB_SERIES_TOURNAMENT_H

#include "lab/report/state_file.h"
#include "lab/stats/ratings.h"

/* Returns the tournament's report, or NULL. `match` gives everything but the players. With a
 * `state`, it goes on from what that holds, and adds to it. */
json_t *tournament_play(const struct match *match, const struct player_spec *specs, int count,
                        struct state_file *state, struct error *error);

/* Returns the folder, within that of `match`, for the recordings of two players' match. */
const char *tournament_folder(struct arena *arena, const struct match *match,
                              const struct player_spec *specs, int a, int b);

#endif
