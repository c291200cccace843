/* Where the parts of the duel screen go, in a window of any size from 80 by 24. */
#ifndef UI_DUEL_DUEL_LAYOUT_H
#define UI_DUEL_DUEL_LAYOUT_H

#include "ui/term/draw.h"

struct duel_layout {
    struct rect heading, health, status;
    struct rect stage; /* its first row is behind the status */
    int scale;
    struct rect band;
    struct rect left, right; /* each has a rule on the row above it */
    struct rect foot;        /* the log and what takes its place, from the rule above them */
    struct rect hints;
    bool has_table; /* the left has room for every reply, and the right reaches down to the hints */
};

/* A player has its moves on the left, and a spectator has a second list of chains. */
struct duel_layout duel_lay_out(struct rect screen, bool has_moves);

/* A line over a part, a column wider than it on both sides, with a title unless that is empty. */
void duel_rule_above(const struct ui *ui, struct rect part, const char *title);

#endif
