/*
 * Turns the bytes that a terminal sends into keys. An escape sequence, a mouse report or a paste is
 * read to its end, however long it is and however it is split, and gives one key or none.
 *
 * The decoder has no clock. Its owner passes it each byte, and calls keys_expire() if the next does
 * not come within keys_timeout().
 */
#ifndef UI_TERM_KEYS_H
#define UI_TERM_KEYS_H

#include <stdbool.h>
#include <stdint.h>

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
    INPUT_OTHER, /* a character outside ASCII, or one that has been bound away */
    INPUT_ITEM   /* plus an index: a click on that item of a list */
};

struct key_code {
    const char *sent;
    int key; /* INPUT_NONE if the game has no use for it */
};

enum mouse_reports { MOUSE_NONE, MOUSE_BYTES, MOUSE_DECIMAL };

/* What a terminal sends, according to terminfo. */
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
    KEYS_CHARACTER,     /* a character of several bytes */
    KEYS_DESCRIBED,     /* only terminfo knows where this ends */
    KEYS_INTERMEDIATE,  /* ESC ( B */
    KEYS_CONTROL,       /* CSI, SS2 and SS3 */
    KEYS_CONSOLE,       /* ESC [ [ A, a function key of the Linux console */
    KEYS_MOUSE,         /* ESC [ M and three bytes */
    KEYS_STRING,        /* OSC, DCS, APC, PM and SOS */
    KEYS_STRING_ESCAPE,
    KEYS_PASTE
};

/* Starts zeroed, except for the keyboard. */
struct keys {
    struct keyboard keyboard;
    enum keys_state state;
    char held[KEYS_LONGEST + 1]; /* the start of the sequence */
    int length;
    unsigned char previous;
    bool muted;         /* whatever this sequence is, it gives no key */
    int x, y;           /* of the last INPUT_CLICK, from 0 */
    uint32_t character; /* of the last INPUT_OTHER */
};

/* Returns the key that this byte completes, or INPUT_NONE. */
int keys_take(struct keys *keys, unsigned char byte);

/* Returns how many milliseconds after the last byte keys_expire() is due, or FOREVER. */
int keys_timeout(const struct keys *keys);

/* Ends an unfinished sequence. Returns INPUT_ESCAPE for a lone Esc, or else INPUT_NONE. */
int keys_expire(struct keys *keys);

#endif
