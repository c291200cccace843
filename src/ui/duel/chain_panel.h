/*
 * A list of links fitted to a panel. Long lines are wrapped, and a link that does not fit is left
 * out whole and counted, so no text is ever cut short.
 */
#ifndef UI_DUEL_CHAIN_PANEL_H
#define UI_DUEL_CHAIN_PANEL_H

#include "ui/duel/chain_list.h"
#include "ui/term/draw.h"

enum { PANEL_MOST_ROWS = 32 };

struct panel_row {
    const struct listed_link *link; /* or NULL for a note */
    bool opens;                     /* it is the first row of that link */
    int indent;
    struct sentence text, aside; /* `aside` is aligned right */
};

/* Its rows point into the list. */
struct chain_panel {
    struct panel_row row[PANEL_MOST_ROWS];
    int count;
    int left_out; /* links */
};

/* `see_all`, unless NULL, tells the player how to see the links left out. */
void chain_panel_fit(struct chain_panel *panel, const struct chain_list *list, int columns,
                     int rows, const char *see_all);

/* Returns the rows used. */
int chain_panel_draw(const struct ui *ui, struct rect area, const struct chain_list *list,
                     const char *see_all);

#endif
