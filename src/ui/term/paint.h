/*
 * Painting in xterm's 256 colours, over what has been drawn. Unless ui->painted, none of it does
 * anything: paint adds to a screen that is complete without it.
 */
#ifndef UI_TERM_PAINT_H
#define UI_TERM_PAINT_H

#include "ui/term/draw.h"

/* A colour for each theme. */
struct shade {
    uint8_t dark, light;
};

static inline uint8_t shade_in(const struct ui *ui, struct shade shade)
{
    return ui->settings.theme == THEME_LIGHT ? shade.light : shade.dark;
}

/* Each keeps the text that is there. */
void paint_behind(const struct ui *ui, struct rect area, struct shade shade);
void paint_letters(const struct ui *ui, struct rect area, struct shade shade);

/* Paints behind only those cells that have nothing behind them yet. */
void paint_gaps(const struct ui *ui, struct rect area, struct shade shade);

void paint_pixels(const struct ui *ui, int x, int y, struct shade upper, struct shade lower);

/* How text looks: in `style` on a terminal without paint, and otherwise in `ink` on `paper`, with
 * only the style's underlining. */
struct pen {
    int style;
    struct shade ink;
    struct shade paper; /* zero keeps the background that is there */
    bool bold;
};

/* Like draw_text(), and draws with or without paint. */
int pen_write(const struct ui *ui, struct rect area, struct pen pen, const char *text);

#endif
