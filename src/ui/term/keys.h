/*
 * Turns the bytes that a terminal sends into keys. A sequence, a report or a paste is read to its
 * end, however long it is and however it is split, and gives one key or none.
 *
 * The decoder has no clock. Its owner passes it each byte, and tells it of a silence that has
 * outlasted its patience.
 */
#ifndef UI_TERM_KEYS_H
#define UI_TERM_KEYS_H

#include <stdbool.h>

enum { FOREVER = -1, KEYS_LONGEST = 32, KEYS_ESCAPE_MILLISECONDS = 25 };

/* A key is its character, or one of these. */
enum input {
    INPUT_NONE, /* never reaches a screen */
    INPUT_ENTER = '\n',
    INPUT_ESCAPE = 27,
    INPUT_TIMEOUT = 0x1000,
    INPUT_REDRAW,
    INPUT_CLOSED, /* a signal or a hang-up: every screen returns at once */
    INPUT_CLICK,  /* outside any hotspot, at ui->click */
    INPUT_BACKSPACE,
    INPUT_BACK_TAB,
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_SHIFT_UP,
    INPUT_SHIFT_DOWN,
    INPUT_SHIFT_LEFT,
    INPUT_SHIFT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_OTHER, /* a character outside ASCII */
    INPUT_ITEM   /* plus an index: a click on that item of a list */
};

struct key_code {
    const char *sent;
    int key; /* INPUT_NONE for one that the game has no use for */
};

enum mouse_reports { MOUSE_NONE, MOUSE_BYTES, MOUSE_DECIMAL };

/* What a terminal's description says that it sends. */
struct keyboard {
    const struct key_code *codes;
    int count;
    enum mouse_reports mouse;
};

enum keys_state {
    KEYS_IDLE,
    KEYS_ESCAPE,        /* the Esc key, or the start of anything */
    KEYS_SECOND_ESCAPE, /* Esc twice, or Alt with a key that sends a sequence */
    KEYS_AFTER_ESCAPE,  /* Esc was given out, but the rest of a sequence may yet come */
    KEYS_CHARACTER,     /* of several bytes */
    KEYS_DESCRIBED,     /* only the description knows where this ends */
    KEYS_INTERMEDIATE,  /* ESC ( B */
    KEYS_CONTROL,       /* CSI, SS2 and SS3 */
    KEYS_CONSOLE,       /* ESC [ [ A, a function key of the Linux console */
    KEYS_MOUSE,         /* ESC [ M and three bytes */
    KEYS_STRING,        /* OSC, DCS, APC, PM and SOS */
    KEYS_STRING_ESCAPE,
    KEYS_PASTE
};

/* Starts as all zeros but for the keyboard. */
struct keys {
    struct keyboard keyboard;
    enum keys_state state;
    char held[KEYS_LONGEST + 1]; /* the start of the sequence */
    int length;
    unsigned char previous;
    bool muted; /* whatever this sequence is, it gives no key */
    int x, y;   /* of the last INPUT_CLICK, from 0 */
};

/* The key that this byte completes, or INPUT_NONE. */
int keys_take(struct keys *keys, unsigned char byte);

/* How many milliseconds after the last byte keys_expire() is due, or FOREVER. */
int keys_timeout(const struct keys *keys);

/* Nothing more came. Gives Esc if that is what was held, and otherwise INPUT_NONE. */
int keys_expire(struct keys *keys);

#endif
