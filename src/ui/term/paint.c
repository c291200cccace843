#include "ui/term/paint.h"

#include <curses.h>

enum { TERMINALS_OWN = -1 };
enum layer { LETTERS, BEHIND, GAPS };

/* The terminal's own colour for text could be anything, so it is never left on paint. */
static const struct shade INK = {252, 235};

static void paint_cell(const struct ui *ui, int x, int y, enum layer layer, struct shade shade)
{
    cchar_t cell;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes;
    short pair, colour[] = {[LETTERS] = TERMINALS_OWN, [BEHIND] = TERMINALS_OWN};
    if (mvin_wch(y, x, &cell) == ERR || getcchar(&cell, text, &attributes, &pair, NULL) == ERR)
        return;
    if (pair != 0)
        pair_content(pair, &colour[LETTERS], &colour[BEHIND]);
    if (layer == GAPS && colour[BEHIND] != TERMINALS_OWN)
        return;
    colour[layer == GAPS ? BEHIND : layer] = shade_in(ui, shade);
    if (colour[LETTERS] == TERMINALS_OWN)
        colour[LETTERS] = shade_in(ui, INK);
    chgat(1, attributes & ~A_COLOR, (short)alloc_pair(colour[LETTERS], colour[BEHIND]), NULL);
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

void paint_pixels(const struct ui *ui, int x, int y, struct pixel_pair pixels)
{
    if (!ui->painted)
        return;
    /* A space is a third of a half block's bytes, and leaves no seam in any font. */
    attr_set(A_NORMAL, (short)alloc_pair(pixels.upper, pixels.lower), NULL);
    mvaddwstr(y, x, pixels.upper == pixels.lower ? L" " : L"▀");
}
