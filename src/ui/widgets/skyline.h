/* The evening sky and the hills that stand behind the title, the headings and the portraits. */
#ifndef UI_WIDGETS_SKYLINE_H
#define UI_WIDGETS_SKYLINE_H

#include "ui/term/canvas.h"

/* Fills a canvas of any size, down to so many pixels of level ground. Only where there is paint. */
void skyline_paint(const struct ui *ui, struct canvas *canvas, int ground);

#endif
