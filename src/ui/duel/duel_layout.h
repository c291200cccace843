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
    struct rect foot;        /* the log or a message, with the rule above it */
    struct rect hints;
    bool has_table; /* `left` has a column for each reply, and `right` runs down to the hints */
};

/* On the left a player sees moves, and a spectator a second list of chains. A plan takes one more
 * row of the band. */
struct duel_layout duel_lay_out(struct rect screen, bool has_moves, bool has_plans);

/* Draws a rule above `part`, a column wider on each side. The title may be empty. */
void duel_rule_above(const struct ui *ui, struct rect part, const char *title);

#endif
