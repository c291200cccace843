/*
 * The terminal: its state, and waiting for keys. Every screen is a loop that draws everything and
 * then calls terminal_key(), which shows the drawing and absorbs resizes, signals and hang-ups.
 */
#ifndef UI_TERM_TERMINAL_H
#define UI_TERM_TERMINAL_H

#include <stdatomic.h>

#include "content/config.h"
#include "play/coach/oracle.h"
#include "ui/term/cast.h"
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
    uint64_t games; /* begun so far; with the seed, it picks the next game's dice */
    bool unicode, colour;
    bool painted; /* both of those, and 256 colours: see paint.h */
    bool closed;
    struct error failure; /* why it closed, if the command has failed */
    int skipped_by;       /* the key that last skipped an animation */
    struct rect click;
    struct hotspot hotspots[MOST_HOTSPOTS];
    int hotspot_count;
    struct keys keys;
    struct repeats repeats;
    int64_t last_byte_time;
    int64_t silence;         /* nanoseconds spent waiting since the last key */
    int typed;               /* that key, until the screen has been drawn again; or INPUT_NONE */
    uint64_t typed_on;       /* draw_fingerprint() when it was typed */
    const atomic_bool *stop; /* set by a signal */
    struct arena arena;      /* for the keyboard, and for changes to the config */
};

/* Takes over the terminal. The config and the oracle are borrowed. */
struct ui *ui_open(struct config *config, struct oracle *oracle, uint64_t seed,
                   struct error *error);
/* Opens screens that go to a cast. No key is ever pressed there, so each wait runs its time out,
 * and a wait FOREVER makes that screen the last. */
struct ui *ui_open_cast(struct config *config, struct oracle *oracle, const struct cast_spec *spec,
                        struct error *error);
void ui_close(struct ui *ui);

/* Shows what was drawn, and waits for a key for so many milliseconds or FOREVER. It returns a
 * command's usual key, whichever was bound to it, and capitals other than A, L and T as small
 * letters. If the previous key changed nothing on the screen, the bottom line says so. */
int terminal_key(struct ui *ui, int milliseconds);

/* Shows a frame of an animation, for a time scaled by ui.speed. Returns false if animation is off
 * or a key skips it; that key goes only to `skipped_by`. */
bool terminal_frame(struct ui *ui, int milliseconds);

/* Shows a frame for a moment, without reading any key. */
void terminal_pause(int milliseconds);

/* Reads the settings from the config again, and applies the theme. */
void terminal_restyle(struct ui *ui);

/* Turns h, j, k and l into arrows, and returns any other key unchanged. */
int input_as_arrow(int key);

/* True for q or a closed terminal; input_is_back() also for Esc. */
bool input_is_quit(int key);
bool input_is_back(int key);

/* Drops the keys that are waiting. Call it before showing a choice that cannot be undone. It does
 * nothing with ui.speed off, so that keys can be typed ahead. */
void terminal_drop_early_keys(struct ui *ui);

#endif
