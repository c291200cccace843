#include "ui/skirmish/slate.h"

#include "ui/skirmish/tiles.h"

static const struct shade RULE = {239, 250};

struct rect slate_row(struct slate *slate)
{
    struct rect row = rect_row(slate->rest, 0);
    row.height = slate->rest.height > 0;
    slate->rest.y += row.height;
    slate->rest.height -= row.height;
    return row;
}

struct rect slate_heading(struct slate *slate, const char *title)
{
    const struct rect row = slate_row(slate);
    draw_fill(slate->ui, row, STYLE_FAINT, glyph(slate->ui, "─", "-"));
    paint_letters(slate->ui, row, RULE);
    return rect_after(row, title[0] ? draw_text(slate->ui, row, STYLE_STRONG, "%s ", title) : 0);
}

/* Returns its rows. Unless it `writes`, it only counts them. */
static int set_paragraph(struct slate *slate, int style, int hang, const char *text, bool writes)
{
    int rows = 0;
    for (; *text; rows++) {
        const int indent = rows ? hang : 0;
        const char *end = draw_end_of_row(text, slate->rest.width - indent);
        if (writes)
            draw_text(slate->ui, rect_after(slate_row(slate), indent), style, "%.*s",
                      (int)(end - text), text);
        text = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}

bool slate_say(struct slate *slate, int style, int hang, const char *text)
{
    if (set_paragraph(slate, style, hang, text, false) > slate->rest.height)
        return false;
    set_paragraph(slate, style, hang, text, true);
    return true;
}

void gauge_draw(const struct ui *ui, struct rect row, int part, int whole)
{
    static const int styles[] = {
        [VIGOUR_SOUND] = STYLE_HEALTH, [VIGOUR_HURT] = STYLE_ENERGY, [VIGOUR_DYING] = STYLE_HARM};
    struct rect full = row;
    full.width =
        (int)(((int64_t)clamp_int(part, 0, whole) * row.width + whole - 1) / max_int(whole, 1));
    draw_fill(ui, row, STYLE_FAINT, glyph(ui, "─", "."));
    paint_letters(ui, row, RULE);
    draw_fill(ui, full, styles[vigour_of(part, whole)], glyph(ui, "■", "#"));
}
