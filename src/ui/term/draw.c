#include "ui/term/draw.h"

#include <curses.h>
#include <stdarg.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/hash.h"
#include "ui/term/paint.h"

enum { LONGEST_TEXT = 1024 };

/* Of eight colours, yellow and cyan vanish on a light background, and blue on a dark one. A style
 * with no shade has the terminal's own colour. */
static const struct look {
    short dark, light;
    struct shade shade;
    attr_t coloured, plain;
} looks[STYLE_COUNT] = {
    [STYLE_PLAIN] = {DEFAULT_COLOUR, DEFAULT_COLOUR, {0}, A_NORMAL, A_NORMAL},
    [STYLE_FAINT] = {DEFAULT_COLOUR, DEFAULT_COLOUR, {245, 242}, A_DIM, A_DIM},
    [STYLE_STRONG] = {DEFAULT_COLOUR, DEFAULT_COLOUR, {0}, A_BOLD, A_BOLD},
    [STYLE_KEY] = {COLOR_YELLOW, COLOR_BLUE, {221, 94}, A_BOLD, A_BOLD},
    [STYLE_MINE] = {COLOR_CYAN, COLOR_BLUE, {75, 25}, A_BOLD, A_BOLD},
    [STYLE_THEIRS] = {COLOR_RED, COLOR_RED, {209, 130}, A_NORMAL, A_NORMAL},
    [STYLE_HARM] = {COLOR_RED, COLOR_RED, {203, 160}, A_BOLD, A_BOLD},
    [STYLE_HEALTH] = {COLOR_GREEN, COLOR_GREEN, {114, 28}, A_NORMAL, A_NORMAL},
    [STYLE_ENERGY] = {COLOR_YELLOW, COLOR_MAGENTA, {220, 136}, A_NORMAL, A_BOLD},
    [STYLE_GUARD] = {COLOR_CYAN, COLOR_BLUE, {116, 30}, A_NORMAL, A_NORMAL},
    [STYLE_MAGIC] = {COLOR_MAGENTA, COLOR_MAGENTA, {177, 91}, A_NORMAL, A_NORMAL},
};

static void use_style(const struct ui *ui, int style)
{
    const struct look *look = &looks[style & ~(STYLE_INVERSE | STYLE_UNDERLINED)];
    const attr_t added = (style & STYLE_INVERSE ? A_REVERSE : A_NORMAL) |
                         (style & STYLE_UNDERLINED ? A_UNDERLINE : A_NORMAL);
    const int of_eight = ui->settings.theme == THEME_LIGHT ? look->light : look->dark;
    if (ui->painted && look->shade.dark)
        attr_set((look->coloured & ~A_DIM) | added,
                 (short)alloc_pair(shade_in(ui, look->shade), DEFAULT_COLOUR), NULL);
    else if (ui->colour)
        attr_set(look->coloured | added, (short)alloc_pair(of_eight, DEFAULT_COLOUR), NULL);
    else
        attr_set(look->plain | added, 0, NULL);
}

/* Where draw_show() leaves the cursor. A width of 0 hides it. */
static struct rect cursor;

struct rect draw_clear(struct ui *ui)
{
    erase();
    ui->hotspot_count = 0;
    cursor = (struct rect){0};
    return (struct rect){0, 0, COLS, LINES};
}

void draw_cursor(int x, int y)
{
    cursor = (struct rect){x, y, 1, 1};
}

void draw_hidden_cursor(int x, int y)
{
    cursor = (struct rect){x, y, 0, 0};
}

void draw_show(void)
{
    curs_set(cursor.width);
    move(cursor.y, cursor.x);
    refresh();
}

uint64_t draw_fingerprint(void)
{
    cchar_t *row = NEW(cchar_t, COLS + 1);
    uint64_t hash = hash_bytes(HASH_START, &cursor, sizeof cursor);
    for (int y = 0; y < LINES; y++) {
        mvin_wchnstr(y, 0, row, COLS);
        hash = hash_bytes(hash, row, (size_t)COLS * sizeof *row);
    }
    free(row);
    return hash;
}

/* Takes one character from the text. What the terminal cannot show becomes '?'. */
static wchar_t next_character(const char **text, int *width)
{
    wchar_t wide = 0;
    const size_t size = text_character_size(*text);
    const bool readable = (!(**text & 0x80) || text_locale_is_utf8()) &&
                          mbrtowc(&wide, *text, size, &(mbstate_t){0}) == size;
    *width = readable ? wcwidth(wide) : -1;
    if (*width < 0) {
        wide = L'?';
        *width = 1;
    }
    *text += size;
    return wide;
}

int draw_width(const char *text)
{
    int total = 0;
    for (int width; *text; total += width)
        next_character(&text, &width);
    return total;
}

static int put(const struct ui *ui, struct rect area, int style, const char *text)
{
    wchar_t line[LONGEST_TEXT];
    const int room = min_int(area.width, COLS - area.x);
    int count = 0, used = 0;
    while (*text && count < LONGEST_TEXT) {
        int width;
        line[count] = next_character(&text, &width);
        if (used + width > room)
            break;
        used += width;
        count++;
    }
    use_style(ui, style);
    if (count > 0 && area.height > 0)
        mvaddnwstr(area.y, area.x, line, count);
    return used;
}

int draw_text(const struct ui *ui, struct rect area, int style, const char *format, ...)
{
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    return put(ui, area, style, text);
}

int draw_aligned(const struct ui *ui, struct rect area, enum align align, int style,
                 const char *format, ...)
{
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    const int spare = max_int(0, area.width - draw_width(text));
    return put(ui, rect_after(area, spare * (int)align / ALIGN_RIGHT), style, text);
}

const char *draw_end_of_row(const char *text, int columns)
{
    const char *at = text, *space = NULL;
    for (int used = 0; *at && *at != '\n';) {
        const char *start = at;
        int width;
        space = *at == ' ' ? at : space;
        next_character(&at, &width);
        used += width;
        if (used > columns)
            return space ? space : start > text ? start : at;
    }
    return at;
}

int draw_paragraph(const struct ui *ui, struct rect area, int style, const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        const char *end = draw_end_of_row(text, area.width);
        if (rows < area.height)
            draw_text(ui, rect_row(area, rows), style, "%.*s", (int)(end - text), text);
        text = end + (*end == ' ' || *end == '\n');
    }
    return rows;
}

int draw_height(const char *text, int columns)
{
    return text ? draw_paragraph(NULL, (struct rect){.width = columns}, STYLE_PLAIN, text) : 0;
}

void draw_fill(const struct ui *ui, struct rect area, int style, const char *symbol)
{
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            put(ui, (struct rect){area.x + x, area.y + y, 1, 1}, style, symbol);
}

void draw_rule(const struct ui *ui, struct rect row)
{
    draw_fill(ui, row, STYLE_FAINT, glyph(ui, "─", "-"));
}

void draw_caption(const struct ui *ui, struct rect row, const char *title)
{
    if (title && title[0])
        draw_text(ui, rect_inset(row, 2, 0), STYLE_STRONG, " %s ", title);
}

static void draw_line(const struct ui *ui, struct rect row, const char *left, const char *right,
                      const char *title)
{
    draw_rule(ui, row);
    put(ui, row, STYLE_FAINT, glyph(ui, left, "+"));
    put(ui, rect_after(row, row.width - 1), STYLE_FAINT, glyph(ui, right, "+"));
    draw_caption(ui, row, title);
}

void draw_box(const struct ui *ui, struct rect area, const char *title)
{
    draw_fill(ui, area, STYLE_FAINT, glyph(ui, "│", "|"));
    draw_fill(ui, rect_inset(area, 1, 1), STYLE_PLAIN, " ");
    draw_line(ui, rect_row(area, 0), "┌", "┐", title);
    draw_line(ui, rect_row(area, area.height - 1), "└", "┘", NULL);
}

void draw_hotspot(struct ui *ui, struct rect area, int key)
{
    if (key && ui->hotspot_count < MOST_HOTSPOTS)
        ui->hotspots[ui->hotspot_count++] = (struct hotspot){area, key};
}

int draw_hints(struct ui *ui, struct rect row, const struct hint *hints, int count)
{
    for (int i = 0; i < count; i++) {
        const struct key_label label = key_label(hints[i].keys);
        const int width = draw_width(label.text) + draw_width(hints[i].does) + 3;
        if (width > row.width)
            return i;
        const int keys = draw_text(ui, row, STYLE_KEY, " %s", label.text);
        draw_text(ui, rect_after(row, keys), STYLE_PLAIN, " %s ", hints[i].does);
        draw_hotspot(ui, (struct rect){row.x, row.y, width, 1}, hints[i].key);
        row = rect_after(row, width);
    }
    return count;
}
