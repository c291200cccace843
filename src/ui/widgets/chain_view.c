#include "ui/widgets/chain_view.h"

static void draw_row(const struct ui *ui, struct rect area, const struct panel_row *row)
{
    const int mark =
        draw_aligned(ui, area, ALIGN_RIGHT,
                     row->fresh ? STYLE_ENERGY | STYLE_INVERSE : STYLE_ENERGY, "%s", row->mark);
    area.width -= mark ? mark + 1 : 0;
    if (row->kind != ROW_NOTE)
        area = rect_after(area, draw_text(ui, area, STYLE_FAINT, "%1s ", row->lead));

    /* When room is short, the answer matters more than the end of the occasion. */
    struct rect occasion = area;
    occasion.width =
        max_int(area.width / 3, area.width - draw_width(row->answer) - (row->answer[0] != '\0'));
    const int used = draw_text(ui, occasion, row->kind == ROW_HABIT ? STYLE_PLAIN : STYLE_FAINT,
                               "%s", row->occasion);
    draw_text(ui, rect_after(area, used + 1), row->kind == ROW_HABIT ? STYLE_STRONG : STYLE_FAINT,
              "%s", row->answer);
}

void chain_view_draw(const struct ui *ui, struct rect area, const struct mind *mind,
                     const struct decision *last)
{
    struct chain_panel panel;
    chain_panel_build(mind, last, area.height, &panel);
    for (int i = 0; i < min_int(panel.count, area.height); i++)
        draw_row(ui, rect_row(area, i), &panel.row[i]);
}
