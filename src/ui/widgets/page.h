/*
 * A page to read. In its text, what comes before a tab in a line is a term: it stands out, and the
 * rest hangs beside it, in line with its neighbours. A term with nothing after it is a heading.
 */
#ifndef UI_WIDGETS_PAGE_H
#define UI_WIDGETS_PAGE_H

#include "record/session.h"
#include "ui/term/draw.h"

/* Shows text that scrolls, until any other key is pressed. */
void page_show(struct ui *ui, const char *title, const char *text);

/* Says on a page of its own that something failed. */
void ui_warn(struct ui *ui, const char *title, const struct error *error);

/* Does so, once, if the session can no longer be saved. */
void ui_tell_of_failure(struct ui *ui, struct session *session);

#endif
