/* A table is where a match's games are played, one after another: it owns a player for each side.
 */
#ifndef LAB_TABLE_H
#define LAB_TABLE_H

#include "lab/match.h"

struct table {
    const struct match *match;
    struct player player[SEATS]; /* A and B, wherever they sit */
    struct plan_notes notes[SEATS];
    FILE *trace, *explain;
};

void table_init(struct table *table, const struct match *match);
void table_free(struct table *table);

/* Plays the games from `first` up to `end`, and adds them to `tally`. */
void table_play(struct table *table, int64_t first, int64_t end, struct match_tally *tally);

#endif
