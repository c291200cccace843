/*
 * A page of text. In each line, any text before a tab is a term: it is highlighted, and the rest is
 * indented to line up with the neighbouring lines. A term with nothing after it is a heading.
 */
#ifndef UI_WIDGETS_PAGE_H
#define UI_WIDGETS_PAGE_H

#include "record/flow.h"
#include "ui/term/draw.h"

/* Shows text that scrolls, until any other key is pressed. */
void page_show(struct ui *ui, const char *title, const char *text);

/* Shows an error on a page of its own. */
void ui_warn(struct ui *ui, const char *title, const struct error *error);

/* Warns the player if `step` is a failure to save. */
void ui_warn_if_unsaved(struct ui *ui, enum flow_step step, const struct error *error);

#endif
