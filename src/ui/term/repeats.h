/*
 * Keeps a key that is held down from acting on the screens that it opens. A terminal does not
 * report a release, and the first repeat looks like a second press. So a repeated key is withheld
 * for a moment: if more follow at a keyboard's pace, it is being held and all are dropped. Keys
 * that only move a cursor or back out are let through.
 *
 * Like the key decoder, this has no clock.
 */
#ifndef UI_TERM_REPEATS_H
#define UI_TERM_REPEATS_H

#include <stdbool.h>

/* The longest that a keyboard is taken to wait before its first repeat, and between repeats. */
enum { REPEAT_DELAY_MILLISECONDS = 1100, REPEAT_GAP_MILLISECONDS = 130 };

/* Starts zeroed. */
struct repeats {
    bool are_harmless; /* set while the screen has no choice to make: repeats then get through */

    int key;                /* the latest key */
    int withheld, released; /* how many presses of that key */
    bool is_held;
    int next; /* another key, to follow those released; or INPUT_NONE */
};

/* Returns the next key, or INPUT_NONE. Call it until INPUT_NONE before each repeats_take(). */
int repeats_next(struct repeats *repeats);

/* Takes a key that came `silence` milliseconds after the last. */
void repeats_take(struct repeats *repeats, int key, int silence);

/* Whether repeats_end() is due once REPEAT_GAP_MILLISECONDS have passed with no key. */
static inline bool repeats_are_pending(const struct repeats *repeats)
{
    return repeats->withheld > 0 || repeats->is_held;
}

void repeats_end(struct repeats *repeats);

#endif
