/* An area that is filled from the top down. What does not fit is left out. */
#ifndef UI_WIDGETS_PANE_H
#define UI_WIDGETS_PANE_H

#include "ui/term/draw.h"

struct pane {
    const struct ui *ui;
    struct rect rest; /* not yet used */
};

/* Takes so many rows, or as many as are left, for the caller to draw in. */
struct rect pane_take(struct pane *pane, int rows);

/* Writes a title, with `aside` faint at the right unless it is NULL. */
void pane_title(struct pane *pane, int style, const char *title, const char *aside);

/* Writes a blank row, and then a caption on a rule. */
void pane_section(struct pane *pane, const char *caption);

/* Writes wrapped text, ending in dots if it is cut short. NULL takes no room. */
void pane_text(struct pane *pane, int style, const char *text);

/* Returns the rows that pane_text() would need. */
int pane_rows_for(const struct pane *pane, const char *text);

/* Writes a name and, beside it, a wrapped value. */
void pane_fact(struct pane *pane, const char *name, int style, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Draws a rule with a title, which may be empty. Returns the rest of the row. */
struct rect pane_heading(struct pane *pane, const char *title);
/* Writes the whole text or, returning false, none. Rows after the first are indented by `hang`. */
bool pane_paragraph(struct pane *pane, int style, int hang, const char *text);

#endif
