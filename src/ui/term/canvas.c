#include "ui/term/canvas.h"

#include <curses.h>
#include <stdlib.h>

enum { NEARLY_BLACK = 30, NEARLY_GREY = 48, PALE = 175 };

struct canvas canvas_new(struct rect area)
{
    const int width = max_int(area.width, 0), height = 2 * max_int(area.height, 0);
    return (struct canvas){area, width, height, NEW(uint8_t, width * height + 1)};
}

static uint8_t canvas_at(const struct canvas *canvas, int x, int y)
{
    return x >= 0 && x < canvas->width && y >= 0 && y < canvas->height
               ? canvas->pixel[y * canvas->width + x]
               : COLOUR_CLEAR;
}

void canvas_fill(struct canvas *canvas, struct rect pixels, uint8_t colour)
{
    const int right = min_int(pixels.x + pixels.width, canvas->width),
              bottom = min_int(pixels.y + pixels.height, canvas->height);
    for (int y = max_int(pixels.y, 0); y < bottom; y++)
        for (int x = max_int(pixels.x, 0); x < right; x++)
            canvas->pixel[y * canvas->width + x] = colour;
}

/* Draws each pixel as a block, grown by `wider` and `taller` on both sides. */
static void stamp_blocks(struct canvas *canvas, const struct picture *picture, struct stamp stamp,
                         int wider, int taller)
{
    const int size = stamp.scale, top = stamp.y - picture->height * size;
    const int left = stamp.x - (picture->width + stamp.mirrored) / 2 * size;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const uint8_t colour = picture->pixel[y][stamp.mirrored ? picture->width - 1 - x : x];
            const struct rect block = {left + x * size - wider, top + y * size - taller,
                                       size + 2 * wider, size + 2 * taller};
            if (colour)
                canvas_fill(canvas, block, stamp.flood ? stamp.flood : colour);
        }
    }
}

void canvas_stamp(struct canvas *canvas, const struct picture *picture, struct stamp stamp)
{
    if (stamp.outline) {
        struct stamp edge = stamp;
        edge.flood = stamp.outline;
        stamp_blocks(canvas, picture, edge, 1, 0);
        stamp_blocks(canvas, picture, edge, 0, 1);
    }
    stamp_blocks(canvas, picture, stamp, 0, 0);
}

/* Matches by hue, since the nearest by distance would make most things black or white. */
static int nearest_of_eight(uint8_t colour)
{
    const struct rgb parts = colour_parts(colour);
    const int most = max_int(parts.red, max_int(parts.green, parts.blue)),
              least = min_int(parts.red, min_int(parts.green, parts.blue)),
              middle = (most + least) / 2;
    if (most - least < NEARLY_GREY || least >= PALE)
        return most < 2 * NEARLY_BLACK ? COLOR_BLACK : most < 128 ? COLOR_BLUE : COLOR_WHITE;
    return (parts.red >= middle ? COLOR_RED : 0) | (parts.green >= middle ? COLOR_GREEN : 0) |
           (parts.blue >= middle ? COLOR_BLUE : 0);
}

static int terminal_colour(const struct ui *ui, uint8_t colour)
{
    return !colour ? DEFAULT_COLOUR : ui->painted ? colour : nearest_of_eight(colour);
}

/* A change of colours costs as many bytes as six half blocks, so a pair is reused if it can be. */
struct brush {
    int ink, paper;
    bool is_set;
};

/* Whether the run of one colour that starts here is too short to be worth a change of pair. */
static bool is_short_stretch(const struct canvas *canvas, int x, int y)
{
    enum { SHORT_STRETCH = 6 };
    const uint8_t colour = canvas_at(canvas, x, y);
    for (int end = x; end <= x + SHORT_STRETCH; end++)
        if (canvas_at(canvas, end, y) != colour || canvas_at(canvas, end, y + 1) != colour)
            return true;
    return false;
}

static void show_in_colour(const struct ui *ui, const struct canvas *canvas, int x, int y,
                           struct brush *brush)
{
    /* A full block is never used, as it leaves seams in many fonts. */
    static const wchar_t blocks[] = L" ▀▄";
    const int above = terminal_colour(ui, canvas_at(canvas, x, y)),
              below = terminal_colour(ui, canvas_at(canvas, x, y + 1));
    const bool can_reuse =
        brush->is_set && (above == brush->ink || above == brush->paper) &&
        (below == brush->ink || below == brush->paper) &&
        (above != below || (above == brush->paper && is_short_stretch(canvas, x, y)));
    const bool paper_above =
        above == DEFAULT_COLOUR ||
        (below != DEFAULT_COLOUR && canvas_at(canvas, x + 1, y + 1) == canvas_at(canvas, x, y));
    if (!can_reuse)
        *brush =
            paper_above ? (struct brush){below, above, true} : (struct brush){above, below, true};
    attr_set(A_NORMAL, (short)alloc_pair(brush->ink, brush->paper), NULL);
    addnwstr(&blocks[(above != brush->paper) + 2 * (below != brush->paper)], 1);
}

/* A nearly black pixel, such as an eye, is left blank. */
static void show_in_glyphs(const struct ui *ui, uint8_t upper, uint8_t lower)
{
    static const wchar_t blocks[] = L" ▀▄▒▓██", letters[] = L" \"o+%#@";
    enum { FIRST_FULL = 3, FULL_KINDS = 4 };
    const int above = upper ? colour_brightness(upper) : 0,
              below = lower ? colour_brightness(lower) : 0;
    int glyph = (above > NEARLY_BLACK) + 2 * (below > NEARLY_BLACK);
    if (glyph == FIRST_FULL)
        glyph += (above + below) * FULL_KINDS / (2 * (UINT8_MAX + 1));
    const int colour = terminal_colour(ui, above > NEARLY_BLACK ? upper : lower);
    /* White could be the terminal's background. */
    const bool coloured = ui->colour && colour != COLOR_BLACK && colour != COLOR_WHITE;
    attr_set(A_NORMAL, (short)(coloured ? alloc_pair(colour, DEFAULT_COLOUR) : 0), NULL);
    addnwstr(&(ui->unicode ? blocks : letters)[glyph], 1);
}

void canvas_finish(const struct ui *ui, struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y += 2) {
        struct brush brush = {0};
        for (int x = 0; x < canvas->width; x++) {
            const uint8_t upper = canvas_at(canvas, x, y), lower = canvas_at(canvas, x, y + 1);
            if (!(upper || lower) || move(canvas->area.y + y / 2, canvas->area.x + x) == ERR)
                continue;
            if (ui->colour && ui->unicode)
                show_in_colour(ui, canvas, x, y, &brush);
            else
                show_in_glyphs(ui, upper, lower);
        }
    }
    free(canvas->pixel);
}
