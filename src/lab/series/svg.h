/* Writes SVG: the page, lines, dots and escaped text. */
#ifndef LAB_SERIES_SVG_H
#define LAB_SERIES_SVG_H

#include <stdio.h>

struct point {
    double x, y;
};

enum anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END };

struct text_style {
    int size;
    const char *colour;
    enum anchor anchor;
    double room; /* text that is wider loses its middle */
    int degrees; /* clockwise */
};

struct stroke {
    const char *colour;
    double width;
    int dash; /* or 0 */
};

void svg_begin(FILE *out, int width, int height, const char *title);
void svg_end(FILE *out);

void svg_line(FILE *out, struct point from, struct point to, struct stroke stroke);
void svg_dot(FILE *out, struct point at, double radius, const char *colour);

/* `at` is on the baseline. All text is UTF-8. */
void svg_text(FILE *out, struct point at, struct text_style style, const char *text);

/* Returns a generous estimate, since the viewer chooses the font. */
double svg_text_width(const char *text, int size);

#endif
