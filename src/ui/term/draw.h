/*
 * Drawing text and boxes. A style says what a thing is, and the theme picks its colour. All text is
 * UTF-8. It is clipped, measured in columns, and never obeyed as a control code.
 */
#ifndef UI_TERM_DRAW_H
#define UI_TERM_DRAW_H

#include "ui/term/key_labels.h"
#include "ui/term/terminal.h"

enum style {
    STYLE_PLAIN,
    STYLE_FAINT,
    STYLE_STRONG,
    STYLE_KEY,
    STYLE_MINE,
    STYLE_THEIRS,
    STYLE_HARM,
    STYLE_HEALTH,
    STYLE_ENERGY,
    STYLE_GUARD,
    STYLE_MAGIC,
    STYLE_COUNT,
    STYLE_INVERSE = 0x100, /* these two are added to any of the others */
    STYLE_UNDERLINED = 0x200
};

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

/* An entry in the bar of keys. `keys` is a label of the usual ones, as key_labels.h has them. A
 * click on it acts as `key`, unless that is 0. */
struct hint {
    const char *keys, *does;
    int key;
};

static inline bool rect_holds(struct rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline struct rect rect_inset(struct rect area, int across, int down)
{
    return (struct rect){area.x + across, area.y + down, area.width - 2 * across,
                         area.height - 2 * down};
}

static inline struct rect rect_row(struct rect area, int row)
{
    return (struct rect){area.x, area.y + row, area.width, 1};
}

/* The area without its first so many columns. */
static inline struct rect rect_after(struct rect area, int columns)
{
    return (struct rect){area.x + columns, area.y, area.width - columns, area.height};
}

static inline struct rect rect_below(struct rect area, int rows)
{
    return (struct rect){area.x, area.y + rows, area.width, area.height - rows};
}

static inline struct rect rect_left(struct rect area, int columns)
{
    return (struct rect){area.x, area.y, columns, area.height};
}

/* A rectangle of this size in the middle of the area, cut down to fit. */
static inline struct rect rect_centred(struct rect area, int width, int height)
{
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (struct rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2,
                         width, height};
}

/* For a seat in a duel, or a side in a skirmish. */
static inline int style_of_side(int side)
{
    return side ? STYLE_THEIRS : STYLE_MINE;
}

static inline const char *glyph(const struct ui *ui, const char *unicode, const char *ascii)
{
    return ui->unicode ? unicode : ascii;
}

/* Starts a frame, and returns the whole screen. */
struct rect draw_clear(struct ui *ui);

/* Ends a frame. terminal_key() does this. */
void draw_show(void);

/* Returns a hash of the screen's contents and the cursor. */
uint64_t draw_fingerprint(void);

int draw_width(const char *text);

/* The rows that the text takes when wrapped; 0 for NULL. */
int draw_height(const char *text, int columns);

/* Returns the end of the first wrapped row: a line break, or the last space that fits. */
const char *draw_end_of_row(const char *text, int columns);

/* Each writes on the first row of `area`, and returns the columns used. */
int draw_text(const struct ui *ui, struct rect area, int style, const char *format, ...)
    PRINTF_LIKE(4, 5);
int draw_aligned(const struct ui *ui, struct rect area, enum align align, int style,
                 const char *format, ...) PRINTF_LIKE(5, 6);

/* Wraps at spaces and line breaks. Returns the rows of the whole text, even if cut short. */
int draw_paragraph(const struct ui *ui, struct rect area, int style, const char *text);

void draw_fill(const struct ui *ui, struct rect area, int style, const char *symbol);
void draw_rule(const struct ui *ui, struct rect row);

/* Draws a border, and clears the inside. */
void draw_box(const struct ui *ui, struct rect area, const char *title);

/* Writes a title over a rule. */
void draw_caption(const struct ui *ui, struct rect row, const char *title);

/* Draws as many hints as fit, makes them clickable, and returns how many. */
int draw_hints(struct ui *ui, struct rect row, const struct hint *hints, int count);

void draw_hotspot(struct ui *ui, struct rect area, int key);

/* Puts the cursor on the current choice, for screen readers. It is hidden otherwise. */
void draw_cursor(int x, int y);

/* The same, but invisible, for where a cursor would spoil the picture. */
void draw_hidden_cursor(int x, int y);

#endif
