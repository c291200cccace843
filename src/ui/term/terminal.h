/*
 * The terminal: its state, and waiting for keys. Every screen is a loop that draws everything and
 * then calls terminal_key(), which shows the drawing and absorbs resizes, signals and hang-ups.
 */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include <stdatomic.h>

#include "content/config.h"
#include "play/coach/oracle.h"
#include "ui/term/keys.h"
#include "ui/term/repeats.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 24, MOST_HOTSPOTS = 96 };

enum { DEFAULT_COLOUR = -1 }; /* curses' number for the terminal's own colour */

struct rect {
    int x, y, width, height;
};

/* A part of the screen where a click stands for a key. */
struct hotspot {
    struct rect area;
    int key;
};

struct ui {
    struct config *config;
    struct oracle *oracle;
    struct settings settings;
    uint64_t seed;
    uint64_t games; /* begun so far, which numbers the dice of the next */
    bool unicode, colour;
    bool painted; /* it has both, and 256 colours */
    bool closed;
    struct error failure; /* why it closed, if the command has failed */
    int skipped_by; /* the key that last cut an animation short, for a screen that has a use for it
                     */
    struct rect click;
    struct hotspot hotspots[MOST_HOTSPOTS];
    int hotspot_count;
    struct keys keys;
    struct repeats repeats;
    int64_t last_byte_time;
    int64_t silence;         /* nanoseconds spent waiting since the last key */
    int typed;               /* that key, until the screen has been drawn again; or INPUT_NONE */
    uint64_t typed_on;       /* a fingerprint of the screen that it was typed on */
    const atomic_bool *stop; /* set by a signal */
    struct arena arena;      /* for the keyboard, and for changes to the config */
};

/* Takes over the terminal. The config and the oracle are borrowed. */
struct ui *ui_open(struct config *config, struct oracle *oracle, uint64_t seed,
                   struct error *error);
void ui_close(struct ui *ui);

/* Shows what was drawn, and waits for a key for so many milliseconds or FOREVER. A capital comes as
 * a small letter, but for those with a use of their own: A, L and T. If the last key has changed
 * nothing on the screen, the bottom line says so. */
int terminal_key(struct ui *ui, int milliseconds);

/* Shows a frame of an animation, for a time scaled by ui.speed. False if it is to be skipped: the
 * key that asks for that is thrown away. */
bool terminal_frame(struct ui *ui, int milliseconds);

/* Shows a frame for a moment, and leaves any key for later. */
void terminal_pause(int milliseconds);

/* Takes up the looks in the config again. */
void terminal_restyle(struct ui *ui);

/* The key that the arrows and `hjkl` share, or else the key itself. */
int input_as_arrow(int key);

/* True for q or a closed terminal; input_is_back() also for Esc. */
bool input_is_quit(int key);
bool input_is_back(int key);

/* To be called before drawing a choice that cannot be undone: any key that is waiting was typed
 * before it could be seen, and is dropped. With ui.speed off, keys may be typed ahead. */
void terminal_drop_early_keys(struct ui *ui);

#endif
