/*
 * Paint: xterm's 256 colours, laid over what has been drawn. The paint_ functions do nothing unless
 * ui->painted, so every screen must be complete without them.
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

/* These set the background and the foreground colour, and keep the text. */
void paint_behind(const struct ui *ui, struct rect area, struct shade shade);
void paint_letters(const struct ui *ui, struct rect area, struct shade shade);

/* Sets the background of only those cells that still have the default one. */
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
