/*
 * Pixels, two to a character's cell. One canvas serves every terminal: it is shown in 256 colours,
 * in eight, in blocks alone, or in ASCII.
 */
#ifndef UI_TERM_CANVAS_H
#define UI_TERM_CANVAS_H

#include "content/looks/picture.h"
#include "ui/term/terminal.h"

struct canvas {
    struct rect area;  /* on the screen */
    int width, height; /* in pixels */
    uint8_t *pixel;
};

/* Where and how to draw a picture on a canvas. */
struct stamp {
    int x, y;  /* the middle of the picture's bottom edge */
    int scale; /* canvas pixels for each picture pixel */
    bool mirrored;
    uint8_t flood;   /* replaces every colour, unless COLOUR_CLEAR */
    uint8_t outline; /* a pixel wide, or COLOUR_CLEAR */
};

/* Returns a transparent canvas. */
struct canvas canvas_new(struct rect area);

/* Both clip to the canvas. */
void canvas_fill(struct canvas *canvas, struct rect pixels, uint8_t colour);
void canvas_stamp(struct canvas *canvas, const struct picture *picture, struct stamp stamp);

/* Draws the canvas and frees its pixels. A fully transparent cell keeps what was there. */
void canvas_finish(const struct ui *ui, struct canvas *canvas);

#endif
