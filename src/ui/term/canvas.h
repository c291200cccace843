/*
 * Pixels, two to a character's cell. One canvas serves every terminal: it is shown in 256 colours,
 * in eight, in blocks alone, or in ASCII.
 */
#ifndef UI_TERM_CANVAS_H
#define UI_TERM_CANVAS_H

#include "content/looks/picture.h"
#include "ui/term/terminal.h"

struct canvas {
    struct rect area;  /* of the screen */
    int width, height; /* in pixels */
    uint8_t *pixel;
};

/* How a picture is put on a canvas. */
struct stamp {
    int x, y;  /* of the middle of its bottom edge */
    int scale; /* pixels for each of its own */
    bool mirrored;
    uint8_t flood;   /* one colour for all of it, or COLOUR_CLEAR */
    uint8_t outline; /* a pixel wide, or COLOUR_CLEAR */
};

/* All clear. */
struct canvas canvas_new(struct rect area);

/* Whatever falls outside is left out. */
void canvas_fill(struct canvas *canvas, struct rect pixels, uint8_t colour);
void canvas_stamp(struct canvas *canvas, const struct picture *picture, struct stamp stamp);

/* A cell that is all clear keeps what was drawn there. */
void canvas_finish(const struct ui *ui, struct canvas *canvas);

#endif
