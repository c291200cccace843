#include "ui/term/paint.h"

#include <curses.h>

enum { MOST_PEN_COLUMNS = 256 };
enum layer { LETTERS, BEHIND, GAPS };

/* The default text colour could be anything, so text on paint gets this one. */
static const struct shade INK = {252, 235};

struct cell_look {
    short colour[2]; /* by layer */
    attr_t attributes;
};

/* Also moves the cursor to the cell. Returns false if it is off the screen. */
static bool read_cell(int x, int y, struct cell_look *look)
{
    cchar_t cell;
    wchar_t text[CCHARW_MAX + 1];
    short pair;
    look->colour[LETTERS] = look->colour[BEHIND] = DEFAULT_COLOUR;
    if (mvin_wch(y, x, &cell) == ERR ||
        getcchar(&cell, text, &look->attributes, &pair, NULL) == ERR)
        return false;
    if (pair != 0)
        pair_content(pair, &look->colour[LETTERS], &look->colour[BEHIND]);
    return true;
}

static void paint_cell(const struct ui *ui, int x, int y, enum layer layer, struct shade shade)
{
    struct cell_look look;
    short *colour = look.colour;
    if (!read_cell(x, y, &look) || (layer == GAPS && colour[BEHIND] != DEFAULT_COLOUR))
        return;
    colour[layer == GAPS ? BEHIND : layer] = shade_in(ui, shade);
    if (colour[LETTERS] == DEFAULT_COLOUR)
        colour[LETTERS] = shade_in(ui, INK);
    chgat(1, look.attributes & ~A_COLOR, (short)alloc_pair(colour[LETTERS], colour[BEHIND]), NULL);
}

static void paint(const struct ui *ui, struct rect area, enum layer layer, struct shade shade)
{
    if (!ui->painted)
        return;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            paint_cell(ui, x, y, layer, shade);
}

void paint_behind(const struct ui *ui, struct rect area, struct shade shade)
{
    paint(ui, area, BEHIND, shade);
}

void paint_letters(const struct ui *ui, struct rect area, struct shade shade)
{
    paint(ui, area, LETTERS, shade);
}

void paint_gaps(const struct ui *ui, struct rect area, struct shade shade)
{
    paint(ui, area, GAPS, shade);
}

void paint_pixels(const struct ui *ui, int x, int y, struct shade upper, struct shade lower)
{
    if (!ui->painted)
        return;
    /* A space is a third of a half block's bytes, and leaves no seam in any font. */
    attr_set(A_NORMAL, (short)alloc_pair(shade_in(ui, upper), shade_in(ui, lower)), NULL);
    mvaddwstr(y, x, shade_in(ui, upper) == shade_in(ui, lower) ? L" " : L"▀");
}

int pen_write(const struct ui *ui, struct rect area, struct pen pen, const char *text)
{
    if (!ui->painted || area.height <= 0)
        return draw_text(ui, area, pen.style, "%s", text);
    struct cell_look under[MOST_PEN_COLUMNS];
    area.width = min_int(area.width, min_int(draw_width(text), MOST_PEN_COLUMNS));
    for (int i = 0; i < area.width; i++) {
        if (pen.paper.dark)
            under[i].colour[BEHIND] = shade_in(ui, pen.paper);
        else
            read_cell(area.x + i, area.y, &under[i]);
    }
    const int used = draw_text(ui, area, STYLE_PLAIN, "%s", text);
    const attr_t attributes =
        (pen.bold ? A_BOLD : A_NORMAL) | (pen.style & STYLE_UNDERLINED ? A_UNDERLINE : A_NORMAL);
    for (int i = 0; i < used && i < area.width; i++)
        mvchgat(area.y, area.x + i, 1, attributes,
                (short)alloc_pair(shade_in(ui, pen.ink), under[i].colour[BEHIND]), NULL);
    return used;
}
