/* What a human is asked in a skirmish. Each prompt gives its answer to the game, or is cancelled.
 */
#ifndef UI_SKIRMISH_PROMPTS_PROMPTS_H
#define UI_SKIRMISH_PROMPTS_PROMPTS_H

#include "ui/skirmish/display.h"
#include "ui/skirmish/prompts/march.h"

/* How one step of several ends. */
enum reply { REPLY_NONE, REPLY_CHOSEN, REPLY_BACK, REPLY_CANCELLED };

/* Esc goes back a step, and q gives it all up. */
static inline enum reply reply_of(int key)
{
    return key == INPUT_ESCAPE || key == INPUT_BACKSPACE ? REPLY_BACK
           : input_is_back(key)                          ? REPLY_CANCELLED
                                                         : REPLY_NONE;
}

enum cursor_mode {
    CURSOR_STOPS, /* the arrows go round the stops, as Tab always does */
    CURSOR_NEAR,
    CURSOR_FAR /* a number before an arrow goes so many cells */
};

/* A choice of cell. */
struct cell_prompt {
    const char *title;
    const struct cell *stops;
    int stop_count;
    enum cursor_mode cursor_mode;
    int also_confirms; /* a key, beside Enter */
    /* Fills in the marks and the line for the cursor. False if it cannot be chosen. */
    bool (*preview)(struct display *display, void *context);
    void *context;
};

/* The answer is the display's cursor, which is put back if there is none. */
enum reply prompt_cell(struct ui *ui, struct display *display, const struct cell_prompt *prompt);

/* Deals with a key that directs squads, and says whether it was one. */
bool prompt_squads(struct ui *ui, struct display *display, int key);

/* The turn of a unit in hand, or the pause for orders of a player who has no turn in this round.
 * False if the player leaves. */
bool prompt_turn(struct ui *ui, struct display *display, struct marches *marches);

#endif
