/* A pen says in one value how a thing looks with paint, and how it looks without. */
#ifndef UI_TERM_PEN_H
#define UI_TERM_PEN_H

#include "ui/term/draw.h"
#include "ui/term/paint.h"

/* With paint, all that is kept of the style is its underlining. */
struct pen {
    int style;
    struct shade ink;
    struct shade paper; /* zeroed, it is whatever has been painted there */
    bool bold;
};

/* As draw_text(). */
int pen_write(const struct ui *ui, struct rect area, struct pen pen, const char *text);

#endif
