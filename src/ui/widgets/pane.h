/* An area that is filled from the top down. What does not fit is left out. */
#ifndef UI_WIDGETS_PANE_H
#define UI_WIDGETS_PANE_H

#include "ui/term/draw.h"

struct pane {
    const struct ui *ui;
    struct rect rest; /* not yet used */
};

/* The next so many rows, or as many as are left, for the caller to draw in. */
struct rect pane_take(struct pane *pane, int rows);

/* A name, and at the right a few faint words or NULL. */
void pane_title(struct pane *pane, int style, const char *title, const char *aside);

/* A caption and a line, after a blank row. */
void pane_section(struct pane *pane, const char *caption);

/* Wrapped. One that is cut short ends in dots. NULL takes no room. */
void pane_text(struct pane *pane, int style, const char *text);

/* The rows that pane_text() would want. */
int pane_rows_for(const struct pane *pane, const char *text);

/* A row of a table of two columns. The second is wrapped. */
void pane_fact(struct pane *pane, const char *name, int style, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* A line across, with a title set into it if that is not empty. Returns what is left of the row. */
struct rect pane_heading(struct pane *pane, const char *title);
/* A paragraph that is written whole or not at all. Rows after its first are indented by `hang`. */
bool pane_paragraph(struct pane *pane, int style, int hang, const char *text);

#endif
