#include "base/colour.h"

#include <assert.h>

#include "base/number.h"

enum { SIDE = 6, FIRST_GREY = 232, GREYS = 24 };

static const int levels[SIDE] = {0, 95, 135, 175, 215, 255};

struct rgb colour_parts(uint8_t colour)
{
    assert(colour >= COLOUR_FIRST);
    const int grey = 8 + 10 * (colour - FIRST_GREY), cell = colour - COLOUR_FIRST;
    if (colour >= FIRST_GREY)
        return (struct rgb){grey, grey, grey};
    return (struct rgb){levels[cell / SIDE / SIDE], levels[cell / SIDE % SIDE],
                        levels[cell % SIDE]};
}

static int nearest_level(int part)
{
    int level = 0;
    while (level < SIDE - 1 && 2 * part > levels[level] + levels[level + 1])
        level++;
    return level;
}

static int distance(struct rgb a, struct rgb b)
{
    const int red = a.red - b.red, green = a.green - b.green, blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

uint8_t colour_nearest(struct rgb wanted)
{
    const int mean = (wanted.red + wanted.green + wanted.blue) / 3;
    const uint8_t grey = (uint8_t)(FIRST_GREY + clamp_int((mean - 3) / 10, 0, GREYS - 1));
    const uint8_t cube = (uint8_t)(COLOUR_FIRST + nearest_level(wanted.red) * SIDE * SIDE +
                                   nearest_level(wanted.green) * SIDE + nearest_level(wanted.blue));
    return distance(wanted, colour_parts(grey)) < distance(wanted, colour_parts(cube)) ? grey
                                                                                       : cube;
}

uint8_t colour_blend(uint8_t from, uint8_t to, int percent)
{
    const struct rgb a = colour_parts(from), b = colour_parts(to);
    return colour_nearest((struct rgb){a.red + (b.red - a.red) * percent / 100,
                                       a.green + (b.green - a.green) * percent / 100,
                                       a.blue + (b.blue - a.blue) * percent / 100});
}

int colour_brightness(uint8_t colour)
{
    const struct rgb parts = colour_parts(colour);
    return (30 * parts.red + 59 * parts.green + 11 * parts.blue) / 100;
}
