#include "ui/term/pen.h"

#include <curses.h>

enum { TERMINALS_OWN = -1, LONGEST_STROKE = 256 };

static short paper_at(int x, int y)
{
    cchar_t cell;
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes;
    short pair, ink, paper = TERMINALS_OWN;
    if (mvin_wch(y, x, &cell) != ERR && getcchar(&cell, text, &attributes, &pair, NULL) != ERR &&
        pair != 0)
        pair_content(pair, &ink, &paper);
    return paper;
}

int pen_write(const struct ui *ui, struct rect area, struct pen pen, const char *text)
{
    if (!ui->painted || area.height <= 0)
        return draw_text(ui, area, pen.style, "%s", text);
    short paper[LONGEST_STROKE] = {0};
    area.width = min_int(area.width, min_int(draw_width(text), LONGEST_STROKE));
    for (int i = 0; i < area.width; i++)
        paper[i] = (short)(pen.paper.dark ? shade_in(ui, pen.paper) : paper_at(area.x + i, area.y));
    const int used = draw_text(ui, area, STYLE_PLAIN, "%s", text);
    const attr_t attributes =
        (pen.bold ? A_BOLD : A_NORMAL) | (pen.style & STYLE_UNDERLINED ? A_UNDERLINE : A_NORMAL);
    for (int i = 0; i < min_int(used, area.width); i++)
        mvchgat(area.y, area.x + i, 1, attributes,
                (short)alloc_pair(shade_in(ui, pen.ink), paper[i]), NULL);
    return used;
}
