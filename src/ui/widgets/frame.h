/* The frame of every screen outside a game: a heading, a body, and a bar of keys. */
#ifndef UI_WIDGETS_FRAME_H
#define UI_WIDGETS_FRAME_H

#include "ui/term/draw.h"

struct frame_spec {
    const char *heading; /* NULL leaves the top of the screen to the body */
    const char *aside;   /* to the right of the heading, or NULL */
    const struct hint *hints;
    int hint_count;
};

/* Clears the screen, draws the frame, and returns the body: at least 78 by 22. */
struct rect frame_draw(struct ui *ui, const struct frame_spec *frame);

/* Whether a body has rows to spare for margins and larger pictures. */
bool frame_is_roomy(struct rect body);

/* Gives an area a card's background. Call it after drawing the contents. */
void frame_card(const struct ui *ui, struct rect area);

/* Highlights the current choice, after it is drawn. The marker takes the first column. */
void frame_mark(const struct ui *ui, struct rect rows);

#endif
