#include "ui/widgets/pane.h"

#include <stdarg.h>

#include "ui/term/paint.h"

enum { NAME_COLUMNS = 10, LONGEST_FACT = 400 };

static const struct shade RULE = {239, 250};

struct rect pane_take(struct pane *pane, int rows)
{
    struct rect taken = pane->rest;
    taken.height = clamp_int(rows, 0, pane->rest.height);
    pane->rest.y += taken.height;
    pane->rest.height -= taken.height;
    return taken;
}

void pane_title(struct pane *pane, int style, const char *title, const char *aside)
{
    const struct rect row = pane_take(pane, 1);
    const int used = draw_text(pane->ui, row, style, "%s", title);
    if (aside)
        draw_aligned(pane->ui, rect_after(row, used + 2), ALIGN_RIGHT, STYLE_FAINT, "%s", aside);
}

void pane_section(struct pane *pane, const char *caption)
{
    /* Leave the caption out if there is no room for anything under it. */
    pane_take(pane, pane->rest.height < 3 ? pane->rest.height : 1);
    const struct rect row = pane_take(pane, 1);
    draw_rule(pane->ui, row);
    draw_text(pane->ui, row, STYLE_KEY, "%s ", caption);
}

int pane_rows_for(const struct pane *pane, const char *text)
{
    return draw_height(text, pane->rest.width);
}

void pane_text(struct pane *pane, int style, const char *text)
{
    const int wanted = pane_rows_for(pane, text);
    const struct rect area = pane_take(pane, wanted);
    if (area.height == 0)
        return;
    draw_paragraph(pane->ui, area, style, text);
    if (area.height < wanted)
        draw_aligned(pane->ui, rect_row(area, area.height - 1), ALIGN_RIGHT, style, " ...");
}

void pane_fact(struct pane *pane, const char *name, int style, const char *format, ...)
{
    char text[LONGEST_FACT];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    struct pane beside = {pane->ui, rect_after(pane->rest, NAME_COLUMNS)};
    draw_text(pane->ui, pane->rest, STYLE_FAINT, "%.*s", NAME_COLUMNS - 1, name);
    pane_text(&beside, style, text);
    pane_take(pane, beside.rest.y - pane->rest.y);
}

struct rect pane_heading(struct pane *pane, const char *title)
{
    const struct rect row = pane_take(pane, 1);
    draw_rule(pane->ui, row);
    paint_letters(pane->ui, row, RULE);
    return rect_after(row, title[0] ? draw_text(pane->ui, row, STYLE_STRONG, "%s ", title) : 0);
}

/* Returns the rows that the text needs, and draws it only if `writes`. */
static int set_paragraph(struct pane *pane, int style, int hang, const char *text, bool writes)
{
    int rows = 0;
    for (; *text; rows++) {
        const int indent = rows ? hang : 0;
        const char *end = draw_end_of_row(text, pane->rest.width - indent);
        if (writes)
            draw_text(pane->ui, rect_after(pane_take(pane, 1), indent), style, "%.*s",
                      (int)(end - text), text);
        text = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}

bool pane_paragraph(struct pane *pane, int style, int hang, const char *text)
{
    if (set_paragraph(pane, style, hang, text, false) > pane->rest.height)
        return false;
    set_paragraph(pane, style, hang, text, true);
    return true;
}
