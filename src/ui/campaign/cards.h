/*
 * A choice among a few cards, side by side. The choice is final, so no card is marked at first, and
 * a key meant for the previous screen chooses nothing.
 */
#ifndef UI_CAMPAIGN_CARDS_H
#define UI_CAMPAIGN_CARDS_H

#include "ui/campaign/run_frame.h"

enum { NO_CARD = -1 };

struct cards {
    int count;
    int marked; /* or NO_CARD */
    void (*draw)(const void *context, int index, struct pane *pane);
    const void *context;
    bool roomy; /* the frame, as last drawn, had rows to spare */
};

/* Draws the frame, the road and the captain's status. Returns the room left for the cards. */
struct pane cards_draw_frame(struct ui *ui, const struct run *run, const char *title,
                             struct cards *cards);

void cards_draw(struct ui *ui, struct rect area, const struct cards *cards);

/* Moves the mark. Returns true if the key chooses the marked card. */
bool cards_handle(struct cards *cards, int key);

#endif
