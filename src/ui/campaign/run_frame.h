/* What the screens between fights share: the captain's status, and keys for pages. */
#ifndef UI_CAMPAIGN_RUN_FRAME_H
#define UI_CAMPAIGN_RUN_FRAME_H

#include "campaign/run.h"
#include "ui/widgets/pane.h"

enum { MOST_OWN_HINTS = 3 };

/* Clears the screen, and draws the heading and the keys, `own` first. Returns the body. */
struct pane run_frame_draw(struct ui *ui, const struct run *run, const char *title,
                           const struct hint *own, int count);

/* Draws the captain's health and supplies, and the rewards held. */
void run_frame_status(struct pane *pane, const struct run *run);

/* Returns a key. Those that only show a page are handled here, and give INPUT_REDRAW. */
int run_frame_key(struct ui *ui, const struct run *run);

#endif
