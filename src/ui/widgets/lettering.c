#include "ui/widgets/lettering.h"

#include <string.h>

enum { ROWS = 5, LIT_ROWS = 3 };

/* Each glyph is its rows from the top, separated by spaces. */
static const char *const glyphs[UINT8_MAX + 1] = {
    ['A'] = ".#. #.# ### #.# #.#",
    ['B'] = "##. #.# ##. #.# ##.",
    ['C'] = ".## #.. #.. #.. .##",
    ['D'] = "##. #.# #.# #.# ##.",
    ['E'] = "### #.. ##. #.. ###",
    ['F'] = "### #.. ##. #.. #..",
    ['G'] = ".## #.. #.# #.# .##",
    ['H'] = "#.# #.# ### #.# #.#",
    ['I'] = "### .#. .#. .#. ###",
    ['J'] = "..# ..# ..# #.# .#.",
    ['K'] = "#..# #.#. ##.. #.#. #..#",
    ['L'] = "#.. #.. #.. #.. ###",
    ['M'] = "#...# ##.## #.#.# #...# #...#",
    ['N'] = "#..# ##.# #.## #..# #..#",
    ['O'] = ".##. #..# #..# #..# .##.",
    ['P'] = "##. #.# ##. #.. #..",
    ['Q'] = ".##. #..# #..# #.#. .#.#",
    ['R'] = "##. #.# ##. #.# #.#",
    ['S'] = ".## #.. .#. ..# ##.",
    ['T'] = "### .#. .#. .#. .#.",
    ['U'] = "#.# #.# #.# #.# ###",
    ['V'] = "#.# #.# #.# #.# .#.",
    ['W'] = "#...# #...# #.#.# ##.## #...#",
    ['X'] = "#.# #.# .#. #.# #.#",
    ['Y'] = "#.# #.# .#. .#. .#.",
    ['Z'] = "### ..# .#. #.. ###",
    ['0'] = "### #.# #.# #.# ###",
    ['1'] = ".#. ##. .#. .#. ###",
    ['2'] = "### ..# ### #.. ###",
    ['3'] = "### ..# .## ..# ###",
    ['4'] = "#.# #.# ### ..# ..#",
    ['5'] = "### #.. ### ..# ###",
    ['6'] = "### #.. ### #.# ###",
    ['7'] = "### ..# ..# .#. .#.",
    ['8'] = "### #.# ### #.# ###",
    ['9'] = "### #.# ### ..# ###",
    ['+'] = "... .#. ### .#. ...",
    ['-'] = ".. .. ## .. ..",
    ['.'] = ". . . . #",
    ['!'] = "# # # . #",
    ['?'] = "##. ..# .#. ... .#.",
};

struct picture lettering(const char *text, int shown, uint8_t colour, uint8_t shaded)
{
    struct picture picture = {.height = ROWS};
    for (int i = 0, left = 0; text[i]; i++) {
        const char *glyph = glyphs[(uint8_t)text[i]];
        const int width = glyph ? (int)strcspn(glyph, " ") : 1;
        if (left + width > PICTURE_MOST_COLUMNS)
            break;
        for (int y = 0; glyph && i < shown && y < ROWS; y++)
            for (int x = 0; x < width; x++)
                if (glyph[y * (width + 1) + x] == '#')
                    picture.pixel[y][left + x] = y < LIT_ROWS ? colour : shaded;
        picture.width = left + width;
        left += width + 1;
    }
    return picture;
}
