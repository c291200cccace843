/* Colours, as xterm numbers them from 16 to 255: a cube of 6 by 6 by 6, and then 24 greys. */
#ifndef BASE_COLOUR_H
#define BASE_COLOUR_H

#include <stdint.h>

/* Colours 0 to 15 vary between terminals, so they are not used, and 0 can mean none. */
enum { COLOUR_CLEAR = 0, COLOUR_FIRST = 16, COLOUR_BLACK = 16, COLOUR_WHITE = 231 };

struct rgb {
    int red, green, blue; /* each from 0 to 255 */
};

struct rgb colour_parts(uint8_t colour);
uint8_t colour_nearest(struct rgb wanted);

/* Returns the colour that is `percent` of the way from `from` to `to`. */
uint8_t colour_blend(uint8_t from, uint8_t to, int percent);

/* Perceived brightness, from 0 to 255. */
int colour_brightness(uint8_t colour);

#endif
