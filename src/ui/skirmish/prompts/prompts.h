/* The skirmish's prompts. Each sends its answer to the game, or is cancelled. */
#ifndef UI_SKIRMISH_PROMPTS_PROMPTS_H
#define UI_SKIRMISH_PROMPTS_PROMPTS_H

#include "ui/skirmish/display.h"
#include "ui/skirmish/prompts/march.h"

/* How one step of a prompt ends. */
enum reply { REPLY_NONE, REPLY_CHOSEN, REPLY_BACK, REPLY_CANCELLED };

/* Esc goes back a step, and q cancels the whole prompt. */
static inline enum reply reply_of(int key)
{
    return key == INPUT_ESCAPE || key == INPUT_BACKSPACE ? REPLY_BACK
           : input_is_back(key)                          ? REPLY_CANCELLED
                                                         : REPLY_NONE;
}

enum cursor_mode {
    CURSOR_STOPS, /* the arrows step through the stops, as Tab always does */
    CURSOR_NEAR,
    CURSOR_FAR /* a number before an arrow goes so many cells */
};

/* A choice of cell. Its stops are the suggested cells. */
struct cell_prompt {
    const char *title;
    const struct cell *stops;
    int stop_count;
    enum cursor_mode cursor_mode;
    int also_confirms; /* a key, beside Enter */
    /* Sets the marks and the line for the cursor's cell. Returns whether it may be chosen. */
    bool (*preview)(struct display *display, void *context);
    void *context;
};

/* Leaves the chosen cell in the display's cursor, which is restored if none is chosen. */
enum reply prompt_cell(struct ui *ui, struct display *display, const struct cell_prompt *prompt);

/* Handles a key that directs squads. Returns false for any other. */
bool prompt_squads(struct ui *ui, struct display *display, int key);

/* Asks for the turn of a unit that the player moves, or for orders if the player has no turn in
 * this round. Returns false if the player leaves. */
bool prompt_turn(struct ui *ui, struct display *display, struct marches *marches);

#endif
