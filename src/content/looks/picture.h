/* Pixel art as data files hold it: rows of letters, and a palette that gives each its colour. */
#ifndef CONTENT_LOOKS_PICTURE_H
#define CONTENT_LOOKS_PICTURE_H

#include "base/colour.h"
#include "content/yaml/node.h"

enum { PICTURE_MOST_COLUMNS = 80, PICTURE_MOST_ROWS = 20, PALETTE_SIZE = 128 };

/* A pixel is a letter until the picture is coloured. Either way it may be COLOUR_CLEAR. */
struct picture {
    int width, height;
    uint8_t pixel[PICTURE_MOST_ROWS][PICTURE_MOST_COLUMNS];
};

/* Indexed by lower-case letter or digit. A zeroed palette is empty. */
struct palette {
    uint8_t colour[PALETTE_SIZE];
};

struct extent {
    int width, height;
};

bool colour_read(const struct node *node, uint8_t *colour, struct error *error);

/* Adds a mapping of letters to colours, which may be NULL, to the palette. */
bool palette_read(const struct node *map, struct palette *palette, struct error *error);

/* Reads rows of letters, which must all be in the palette. Blank lines are skipped. */
bool picture_read(const struct node *rows, const struct palette *palette, struct extent most,
                  struct picture *letters, struct error *error);

struct picture picture_coloured(const struct picture *letters, const struct palette *palette);

#endif
