#include "ui/widgets/page.h"

#include <stdlib.h>
#include <string.h>

#include "ui/widgets/frame.h"

enum { WIDEST_TEXT = 76, NARROWEST_TEXT = 68, GUTTER = 6, WIDEST_TERM = 24, TERM_GAP = 2 };

struct span {
    const char *start;
    int size;
};

struct row {
    struct span term, text;
    int indent; /* of the text */
};

struct rows {
    struct row *all;
    int count, room;
};

/* Returns the line's term: empty if it has none, or if it is too long to be one. */
static struct span term_of(const char *line)
{
    const size_t size = strcspn(line, "\t\n");
    return (struct span){line, line[size] == '\t' && size < WIDEST_TEXT / 2 ? (int)size : 0};
}

static bool is_heading(struct span term)
{
    return term.size > 0 && strcspn(term.start + term.size + 1, "\n") == 0;
}

static const char *line_after(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static int width_of(struct span span)
{
    char text[WIDEST_TEXT];
    TEXT_FORMAT(text, "%.*s", span.size, span.start);
    return draw_width(text);
}

/* Returns the indent for the run of lines with terms that starts here. */
static int indent_from(const char *line)
{
    int widest = 0;
    for (struct span term; (term = term_of(line)).size > 0 && !is_heading(term);
         line = line_after(line))
        widest = max_int(widest, width_of(term));
    return min_int(widest, WIDEST_TERM) + TERM_GAP;
}

static struct rows break_into_rows(const char *text, int width)
{
    struct rows rows = {0};
    for (int indent = 0; *text; text = line_after(text)) {
        struct span term = term_of(text);
        indent = term.size == 0 || is_heading(term) ? 0 : indent ? indent : indent_from(text);
        text += term.size ? term.size + 1 : 0;
        do {
            const char *end = draw_end_of_row(text, width - indent);
            GROW(rows.all, rows.count, rows.room);
            rows.all[rows.count++] = (struct row){term, {text, (int)(end - text)}, indent};
            term.size = 0;
            text = end + (*end == ' ');
        } while (*text && *text != '\n');
    }
    return rows;
}

static void draw_row(const struct ui *ui, struct rect area, const struct row *row)
{
    const bool heading = is_heading(row->term);
    if (heading)
        draw_rule(ui, area);
    if (row->term.size > 0)
        draw_text(ui, area, heading ? STYLE_MINE : STYLE_KEY, "%.*s ", row->term.size,
                  row->term.start);
    draw_text(ui, rect_after(area, row->indent), STYLE_PLAIN, "%.*s", row->text.size,
              row->text.start);
}

/* Where the text goes: one column, or two side by side. */
struct layout {
    struct rect first;
    int columns;
    struct rows rows;
};

static struct layout lay_out(struct rect body, const char *text)
{
    const struct rect area = rect_inset(body, 1, frame_is_roomy(body));
    struct layout layout = {rect_centred(area, WIDEST_TEXT, area.height), 1,
                            break_into_rows(text, WIDEST_TEXT)};
    const int half = (area.width - GUTTER) / 2;
    if (layout.rows.count <= area.height / 2) {
        layout.first = rect_centred(area, WIDEST_TEXT, layout.rows.count);
    } else if (layout.rows.count > area.height && half >= NARROWEST_TEXT) {
        free(layout.rows.all);
        layout =
            (struct layout){{area.x, area.y, half, area.height}, 2, break_into_rows(text, half)};
        layout.first.height = min_int(area.height, (layout.rows.count + 1) / 2);
    }
    return layout;
}

struct scroll {
    int top, last; /* the first row shown, and its maximum */
    int screenful;
};

static void draw_page(struct ui *ui, const char *title, const char *text, struct scroll *scroll)
{
    struct frame_spec frame = {.heading = title};
    const struct layout layout = lay_out(frame_draw(ui, &frame), text);
    const int height = layout.first.height;
    scroll->screenful = height * layout.columns;
    scroll->last = max_int(0, layout.rows.count - scroll->screenful);
    scroll->top = clamp_int(scroll->top, 0, scroll->last);

    /* Only now is it known whether there is anything to scroll. */
    const struct hint hints[] = {
        {"Esc", "back", INPUT_ESCAPE},
        {glyph(ui, "↑↓", "j k"), "scroll", 0},
        {"Space", scroll->top < scroll->last ? "more" : "back", ' '},
    };
    char place[64];
    const int shown = min_int(scroll->screenful, layout.rows.count);
    TEXT_FORMAT(place, "lines %d to %d of %d", scroll->top + 1, scroll->top + shown,
                layout.rows.count);
    frame = (struct frame_spec){title, scroll->last ? place : NULL, hints,
                                scroll->last ? COUNT_OF(hints) : 1};
    const struct rect body = frame_draw(ui, &frame);

    for (int i = 0; i < shown; i++) {
        struct rect area = rect_row(layout.first, i % height);
        area.x += i / height * (area.width + GUTTER);
        draw_row(ui, area, &layout.rows.all[scroll->top + i]);
    }
    if (layout.columns == 1 && height < body.height)
        frame_card(ui, rect_inset(layout.first, -3, -1));
    free(layout.rows.all);
}

void page_show(struct ui *ui, const char *title, const char *text)
{
    for (struct scroll scroll = {0};;) {
        draw_page(ui, title, text, &scroll);
        const int key = input_as_arrow(terminal_key(ui, FOREVER));
        if (key == INPUT_UP || key == INPUT_PAGE_UP)
            scroll.top -= key == INPUT_UP ? 1 : scroll.screenful;
        else if (key == INPUT_DOWN || key == INPUT_PAGE_DOWN ||
                 (key == ' ' && scroll.top < scroll.last))
            scroll.top += key == INPUT_DOWN ? 1 : scroll.screenful;
        else if (key != INPUT_REDRAW)
            return;
    }
}

void ui_warn(struct ui *ui, const char *title, const struct error *error)
{
    struct error plain = *error;
    text_sanitize(plain.text);
    page_show(ui, title, plain.text);
}

void ui_warn_if_unsaved(struct ui *ui, enum flow_step step, const struct error *error)
{
    if (step == FLOW_RESULT_LOST)
        ui_warn(ui, "The result was not saved", error);
    if (step != FLOW_SAVE_FAILED)
        return;
    struct error notice;
    error_format(&notice,
                 "From here on this game is not being saved, but you can play on. What was saved "
                 "before is unharmed. %.*s",
                 CLIP(error->text, 1000));
    ui_warn(ui, "Cannot save", &notice);
}
