/*
 * A page to read. In its text, what comes before a tab in a line is a term: it stands out, and the
 * rest hangs beside it, in line with its neighbours. A term with nothing after it is a heading.
 */
#ifndef UI_WIDGETS_PAGE_H
#define UI_WIDGETS_PAGE_H

#include "record/flow.h"
#include "ui/term/draw.h"

/* Shows text that scrolls, until any other key is pressed. */
void page_show(struct ui *ui, const char *title, const char *text);

/* Says on a page of its own that something failed. */
void ui_warn(struct ui *ui, const char *title, const struct error *error);

/* Tells the player if that step of a game was a failure to save. */
void ui_warn_if_unsaved(struct ui *ui, enum flow_step step, const struct error *error);

#endif
