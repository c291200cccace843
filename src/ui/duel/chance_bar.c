#include "ui/duel/chance_bar.h"

#include <math.h>

enum { LABEL_COLUMNS = 14, FIGURE_COLUMNS = 5, BAR_COLUMNS = 24 };

static void draw_bar(const struct ui *ui, struct rect row, double chance)
{
    const int percent = (int)lround(100 * chance), filled = (int)lround(BAR_COLUMNS * chance);
    row = rect_after(row, row.width - LABEL_COLUMNS - 2 * FIGURE_COLUMNS - BAR_COLUMNS);
    draw_fill(ui, rect_inset(row, -1, 0), STYLE_PLAIN, " ");
    draw_text(ui, row, STYLE_PLAIN, "Chance to win");
    row = rect_after(row, LABEL_COLUMNS);
    draw_text(ui, row, STYLE_MINE, "%3d%%", percent);
    draw_aligned(ui, row, ALIGN_RIGHT, STYLE_THEIRS, "%d%%", 100 - percent);
    row = rect_inset(row, FIGURE_COLUMNS, 0);
    draw_fill(ui, row, STYLE_THEIRS, glyph(ui, "▒", "-"));
    draw_fill(ui, (struct rect){row.x, row.y, filled, 1}, STYLE_MINE, glyph(ui, "█", "#"));
}

void chance_bar_draw(const struct ui *ui, struct rect row, const struct solving *solving,
                     const struct duel *duel, enum verdict verdict)
{
    struct advice advice;
    if (!solving_is_over(solving))
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT, " Chance to win: solving the duel... ");
    else if (!solving_result(solving))
        draw_aligned(ui, row, ALIGN_RIGHT, STYLE_FAINT,
                     " Chance to win: too large a duel to solve ");
    else if (verdict != VERDICT_OPEN)
        draw_bar(ui, row, verdict == VERDICT_DRAW ? 0.5 : verdict == VERDICT_SEAT_0);
    else if (solution_advise(solving_result(solving), duel->fighter, duel->first, &advice))
        draw_bar(ui, row, advice.best.value);
}
