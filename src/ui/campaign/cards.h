/*
 * A choice among a few cards that lie side by side. It cannot be taken back, so none is marked at
 * first, and a key that was meant for the screen before chooses nothing.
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
};

enum { CARD_HINTS = 2 };

/* The keys that mark and take. */
void cards_hints(const struct ui *ui, const struct cards *cards, struct hint hints[CARD_HINTS]);

void cards_draw(struct ui *ui, struct rect area, const struct cards *cards);

/* Moves the mark. True if the key takes the marked card. */
bool cards_handle(struct cards *cards, int key);

#endif
