/* A round robin: a match between each two players, and standings fitted over all the games. */
#ifndef LAB_SERIES_TOURNAMENT_H
#define LAB_SERIES_TOURNAMENT_H

#include "lab/report/report.h"
#include "lab/stats/ratings.h"

/* Returns the tournament's report, or NULL. `match` gives everything but the players. */
json_t *tournament_play(const struct match *match, const struct player_spec *specs, int count,
                        struct error *error);

void tournament_print_text(FILE *out, const json_t *tournament);
void tournament_print_csv(FILE *out, const json_t *tournament);
void tournament_print_svg(FILE *out, const json_t *tournament);

#endif
