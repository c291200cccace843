/* The chain panel, drawn. */
#ifndef UI_WIDGETS_CHAIN_VIEW_H
#define UI_WIDGETS_CHAIN_VIEW_H

#include "ui/term/draw.h"
#include "ui/widgets/chain_panel.h"

void chain_view_draw(const struct ui *ui, struct rect area, const struct mind *mind,
                     const struct decision *last);

#endif
