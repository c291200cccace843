#include "content/looks/picture.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Returns the palette index of a letter in either case, or of a digit; otherwise 0. */
static uint8_t letter_of(char byte)
{
    if (byte >= 'A' && byte <= 'Z')
        return (uint8_t)(byte - 'A' + 'a');
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ? (uint8_t)byte : 0;
}

bool colour_read(const struct node *node, uint8_t *colour, struct error *error)
{
    enum { DIGITS = 6 };
    const char *text = node->kind == NODE_TEXT ? node->text : "";
    int64_t number;
    if (text[0] == '#' && strlen(text + 1) == DIGITS &&
        strspn(text + 1, "0123456789abcdefABCDEF") == DIGITS) {
        const int bits = (int)strtol(text + 1, NULL, 16);
        *colour = colour_nearest((struct rgb){bits >> 16, bits >> 8 & 0xff, bits & 0xff});
        return true;
    }
    if (!text_to_integer(text, &number) || number < COLOUR_FIRST || number > UINT8_MAX)
        return node_expected(node, "a colour from 16 to 255, or one such as '#ff8700', in quotes",
                             error);
    *colour = (uint8_t)number;
    return true;
}

bool palette_read(const struct node *map, struct palette *palette, struct error *error)
{
    if (!node_is_map(map, error))
        return false;
    for (int i = 0; map && i < map->count; i++) {
        const struct node *item = &map->items[i];
        const uint8_t letter = letter_of(item->name[0]);
        if (!letter || item->name[1])
            return error_at(error, item->key_place,
                            "'%.*s' cannot have a colour; expected one letter or digit",
                            CLIP(item->name, 40));
        if (!colour_read(item, &palette->colour[letter], error))
            return false;
    }
    return true;
}

/* `row` has no white space at its end. */
static bool add_row(const char *row, size_t length, const struct palette *palette,
                    struct extent most, struct picture *letters, struct error *error)
{
    for (size_t x = 0; x < length; x++)
        if (row[x] != '.' && row[x] != ' ' && !palette->colour[letter_of(row[x])])
            return error_set(error,
                             "'%.*s' is not in the palette; expected one of its letters, or '.' "
                             "for nothing",
                             (int)text_character_size(row + x), row + x);
    if (length > (size_t)most.width)
        return error_set(error,
                         "this row is %zu wide; expected at most %d, in lines that follow a '|'",
                         length, most.width);
    if (letters->height == most.height)
        return error_set(error, "too many rows; the limit is %d", most.height);
    for (size_t x = 0; x < length; x++)
        letters->pixel[letters->height][x] = letter_of(row[x]);
    letters->width = max_int(letters->width, (int)length);
    letters->height++;
    return true;
}

bool picture_read(const struct node *rows, const struct palette *palette, struct extent most,
                  struct picture *letters, struct error *error)
{
    assert(most.width <= PICTURE_MOST_COLUMNS && most.height <= PICTURE_MOST_ROWS);
    *letters = (struct picture){0};
    const char *text = "";
    if (!node_rows(rows, &text, error))
        return false;
    for (struct place place = rows->place; *text; place.line++) {
        const size_t whole = strcspn(text, "\n");
        size_t length = whole;
        while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
            length--;
        if (length > 0 && !add_row(text, length, palette, most, letters, error))
            return error_place(error, place);
        text += whole + (text[whole] == '\n');
    }
    return true;
}

struct picture picture_coloured(const struct picture *letters, const struct palette *palette)
{
    struct picture picture = *letters;
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            picture.pixel[y][x] = palette->colour[letters->pixel[y][x]];
    return picture;
}
