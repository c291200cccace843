/* The sky and hills behind the title, the headings and the portraits. */
#ifndef UI_WIDGETS_SKYLINE_H
#define UI_WIDGETS_SKYLINE_H

#include "ui/term/canvas.h"

/* Fills the canvas, with `ground` pixels of level ground. Does nothing without paint. */
void skyline_paint(const struct ui *ui, struct canvas *canvas, int ground);

#endif
