#include "ui/widgets/frame.h"

#include "ui/term/paint.h"
#include "ui/widgets/skyline.h"

enum { WIDEST_BODY = 146, ROOMY_ROWS = 28, TALL_HEADING = 5, TALL_SCREEN = 36 };

static const struct shade KEY_BAR = {235, 254}, CARD = {234, 255}, MARKED = {237, 253},
                          HEADING = {17, 153}, HEADING_INK = {231, 17}, ASIDE_INK = {223, 238};

/* Returns the rows that it took. */
static int draw_heading(const struct ui *ui, const struct frame_spec *frame, struct rect screen,
                        struct rect body)
{
    const bool tall = screen.height >= TALL_SCREEN;
    const struct rect band = rect_row(screen, tall), line = {body.x + 1, band.y, body.width - 2, 1};
    struct canvas sky = canvas_new((struct rect){0, 0, screen.width, tall ? TALL_HEADING : 0});
    skyline_paint(ui, &sky, 0);
    canvas_finish(ui, &sky);
    draw_fill(ui, band, STYLE_FAINT, ui->painted ? " " : glyph(ui, "─", "-"));

    const struct rect padded = rect_inset(line, -1, 0);
    const int used = draw_text(ui, padded, STYLE_STRONG, " %s ", frame->heading);
    if (frame->aside)
        draw_aligned(ui, rect_after(padded, used), ALIGN_RIGHT, STYLE_PLAIN, " %s ", frame->aside);
    paint_behind(ui, band, HEADING);
    paint_letters(ui, band, ASIDE_INK);
    paint_letters(ui, (struct rect){padded.x, band.y, used, 1}, HEADING_INK);
    return tall ? TALL_HEADING : 1;
}

struct rect frame_draw(struct ui *ui, const struct frame_spec *frame)
{
    const struct rect screen = draw_clear(ui), bar = rect_row(screen, screen.height - 1);
    struct rect body = rect_centred(rect_inset(screen, 1, 0), WIDEST_BODY, screen.height);
    body.y = frame->heading ? draw_heading(ui, frame, screen, body) : 0;
    body.height = bar.y - body.y;
    if (!ui->painted)
        draw_rule(ui, bar);
    draw_hints(ui, (struct rect){body.x, bar.y, body.width, 1}, frame->hints, frame->hint_count);
    paint_behind(ui, bar, KEY_BAR);
    return body;
}

bool frame_is_roomy(struct rect body)
{
    return body.height >= ROOMY_ROWS;
}

void frame_card(const struct ui *ui, struct rect area)
{
    paint_gaps(ui, area, CARD);
}

void frame_mark(const struct ui *ui, struct rect rows)
{
    if (ui->painted)
        draw_fill(ui, rect_left(rows, 1), STYLE_KEY, "▌");
    else
        draw_text(ui, rows, STYLE_KEY, ">");
    paint_behind(ui, rows, MARKED);
    /* With paint the cursor sits on the item's number, where it looks like a key cap. */
    draw_cursor(rows.x + (ui->painted ? 2 : 0), rows.y);
}
