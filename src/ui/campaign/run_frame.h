/*
 * What the screens between fights share: the road, how the captain stands,
 * and the keys for looking.
 */
#ifndef UI_CAMPAIGN_RUN_FRAME_H
#define UI_CAMPAIGN_RUN_FRAME_H

#include "campaign/run.h"
#include "ui/widgets/pane.h"

enum { MOST_OWN_HINTS = 3 };

/* Clears the screen and draws the heading and the keys, these first. Returns the body. */
struct pane run_frame_draw(struct ui *ui, const struct run *run, const char *title,
                           const struct hint *own, int count);

/* Every stop, with those that are passed and the present one marked. */
void run_frame_road(struct pane *pane, const struct run *run);

/* The captain's health and heals, the company, and what the run holds. */
void run_frame_status(struct pane *pane, const struct run *run);

/* Waits for a key. Those that only show a page are dealt with, and give INPUT_REDRAW. */
int run_frame_key(struct ui *ui, const struct run *run);

#endif
