/* The chain panel, drawn. */
#ifndef UI_CHAIN_VIEW_H
#define UI_CHAIN_VIEW_H

#include "ui/chain_panel.h"
#include "ui/draw.h"

void chain_view_draw(const struct ui *ui, struct rect area, const struct mind *mind,
                     const struct decision *last);

#endif
