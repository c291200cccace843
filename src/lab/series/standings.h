/* A tournament's players with their ratings and forfeits: as JSON, and from that in other formats.
 */
#ifndef LAB_SERIES_STANDINGS_H
#define LAB_SERIES_STANDINGS_H

#include "lab/report/report.h"
#include "lab/series/tryout.h"

/* Returns the players in order of rating, and then those who are not ranked. `reports` has the
 * match of players a and b at a * count + b, or NULL. */
json_t *standings_new(const struct player_spec *specs, const struct tryout *tryouts, int count,
                      json_t *const *reports);

/* Returns a line on a player's forfeits, or on why it is not ranked; empty if there is no need. */
struct error standings_remark(const json_t *player);

void standings_print_text(FILE *out, const json_t *tournament);
void standings_print_csv(FILE *out, const json_t *tournament);
void standings_print_svg(FILE *out, const json_t *tournament);

#endif
