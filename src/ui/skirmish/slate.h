/* A card as it is written, from the top down. What would not fit is left out. */
#ifndef UI_SKIRMISH_SLATE_H
#define UI_SKIRMISH_SLATE_H

#include "ui/term/draw.h"

struct slate {
    const struct ui *ui;
    struct rect rest;
};

/* Past the bottom, it is a rectangle that nothing is drawn in. */
struct rect slate_row(struct slate *slate);

/* A line across, with a title set into it if that is not empty. Returns what is left of the row. */
struct rect slate_heading(struct slate *slate, const char *title);

/* A paragraph is written whole or not at all. Rows after its first are indented by `hang`. */
bool slate_say(struct slate *slate, int style, int hang, const char *text);

/* A bar of health across a row. */
void gauge_draw(const struct ui *ui, struct rect row, int part, int whole);

#endif
