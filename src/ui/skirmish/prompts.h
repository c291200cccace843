/* What a human is asked in a skirmish. Each prompt gives its answer to the game, or is cancelled.
 */
#ifndef UI_SKIRMISH_PROMPTS_H
#define UI_SKIRMISH_PROMPTS_H

#include "ui/skirmish/display.h"

/* A choice of cell. Tab goes round the stops; unless the choice is free, so do the arrows. */
struct cell_prompt {
    const char *title;
    const struct cell *stops;
    int stop_count;
    bool free;
    int also_confirms; /* a key, beside Enter */
    /* Fills in the marks and the line for the cursor. False if it cannot be chosen. */
    bool (*preview)(struct display *display, void *context);
    void *context;
};

/* The answer is the display's cursor. False, with the cursor as it was, if it is cancelled. */
bool prompt_cell(struct ui *ui, struct display *display, const struct cell_prompt *prompt);

/* Deals with a key that directs squads, and says whether it was one. */
bool prompt_squads(struct ui *ui, struct display *display, int key);

/* The turn of a unit in hand, or the pause for orders of a player who has none. False if the player
 * leaves. */
bool prompt_turn(struct ui *ui, struct display *display);

#endif
