/*
 * A mind's chains in plain words, fitted to a number of rows. It is made from the network as the
 * last round left it, so it shows habits and never the choice being made now.
 */
#ifndef UI_WIDGETS_CHAIN_PANEL_H
#define UI_WIDGETS_CHAIN_PANEL_H

#include "htn/mind.h"

enum { PANEL_MOST_ROWS = 24 };

enum panel_row_kind {
    ROW_HABIT,     /* a link that is on offer */
    ROW_FOLLOWING, /* the links that come after it */
    ROW_NOTE
};

struct panel_row {
    enum panel_row_kind kind;
    char lead[8];       /* the chain's number */
    char occasion[120]; /* "When you are charged:" */
    char answer[120];   /* "BLOCK" */
    char mark[24];      /* "new", "x3" */
    bool fresh;         /* the last decision came from it */
};

struct chain_panel {
    struct panel_row row[PANEL_MOST_ROWS];
    int count;
};

/* `last` is the mind's latest decision, or NULL if it has made none in this fight. */
void chain_panel_build(const struct mind *mind, const struct decision *last, int rows,
                       struct chain_panel *panel);

#endif
