/*
 * Keeps a key that is held down from acting on the screens that it opens. A terminal does not say
 * when a key is let go, and its first repeat looks like a second press. So a key that follows
 * itself is withheld for a moment: if more come at a keyboard's pace it is being held, and all are
 * dropped. Keys that only move a cursor or back out are let through.
 *
 * Like the decoder of keys, this has no clock.
 */
#ifndef UI_TERM_REPEATS_H
#define UI_TERM_REPEATS_H

#include <stdbool.h>

/* The longest that a keyboard is taken to wait before its first repeat, and between repeats. */
enum { REPEAT_DELAY_MILLISECONDS = 1100, REPEAT_GAP_MILLISECONDS = 130 };

/* It starts as all zeros. */
struct repeats {
    bool are_harmless; /* set while the screen has no choice to make: repeats then get through */

    int key;                /* the last that came */
    int withheld, released; /* counts of it */
    bool is_held;
    int next; /* another key, to follow those released; or INPUT_NONE */
};

/* The next key for the screen, or INPUT_NONE. Until it gives that, no key may be taken. */
int repeats_next(struct repeats *repeats);

/* A key that came after a silence of so many milliseconds. */
void repeats_take(struct repeats *repeats, int key, int silence);

/* Whether repeats_end() is due once REPEAT_GAP_MILLISECONDS have passed with no key. */
static inline bool repeats_are_pending(const struct repeats *repeats)
{
    return repeats->withheld > 0 || repeats->is_held;
}

void repeats_end(struct repeats *repeats);

#endif
