/* The grammar is that of ECMA-48, with xterm's mouse reports and bracketed paste. */
#include "ui/term/keys.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/number.h"

enum { BELL = 7, CONTROL_L = 12, ESC = 27, DELETE = 127 };

/* An 8-bit control stands for ESC and the character that is this much lower. */
enum { FIRST_C1 = 0x80, LAST_C1 = 0x9f, C1_OFFSET = 0x40, C1_TERMINATOR = 0x9c, C1_IN_UTF8 = 0xc2 };

/* Alt-[ looks like the start of a sequence, so a bare start is soon forgotten. */
enum { OPENING_MILLISECONDS = 500, BODY_MILLISECONDS = 2000 };

enum { LEFT_BUTTON = 0, RIGHT_BUTTON = 2, WHEEL_UP = 64, WHEEL_DOWN = 65, MODIFIER_BITS = 0x1c };

static const char PASTE_START[] = "\033[200~", PASTE_END[] = "\033[201~";
static const char BYTE_REPORT[] = "\033[M", DECIMAL_REPORT[] = "\033[<";
static const char STRING_OPENERS[] = "]PX^_";

/* Terminfo entries disagree about the number pad, or omit it. None of these plays a move. */
static const struct key_code USUAL_CODES[] = {
    {"\033Ow", INPUT_HOME}, {"\033Ox", INPUT_UP},        {"\033Oy", INPUT_PAGE_UP},
    {"\033Ot", INPUT_LEFT}, {"\033Ov", INPUT_RIGHT},     {"\033Oq", INPUT_END},
    {"\033Or", INPUT_DOWN}, {"\033Os", INPUT_PAGE_DOWN}, {"\033[A", INPUT_UP},
    {"\033[B", INPUT_DOWN}, {"\033[C", INPUT_RIGHT},     {"\033[D", INPUT_LEFT}};

static bool is_among(int byte, const char *set)
{
    return byte != '\0' && strchr(set, byte);
}

static bool holds(const struct keys *keys, const char *text)
{
    return (size_t)keys->length == strlen(text) && strcmp(keys->held, text) == 0;
}

static void hold(struct keys *keys, unsigned char byte)
{
    if (keys->length == KEYS_LONGEST) {
        keys->muted = true;
        return;
    }
    keys->held[keys->length++] = (char)byte;
    keys->held[keys->length] = '\0';
}

static int enter_state(struct keys *keys, enum keys_state state)
{
    keys->state = state;
    return INPUT_NONE;
}

static int finish(struct keys *keys, int key)
{
    const bool muted = keys->muted;
    keys->state = KEYS_IDLE;
    keys->length = 0;
    keys->muted = false;
    return muted ? INPUT_NONE : key;
}

/* Drops the sequence so far, and starts a new one with this byte. */
static int start_again(struct keys *keys, unsigned char byte)
{
    finish(keys, INPUT_NONE);
    return keys_take(keys, byte);
}

static const struct key_code *code_held(const struct keys *keys)
{
    for (int i = 0; i < COUNT_OF(USUAL_CODES); i++)
        if (holds(keys, USUAL_CODES[i].sent))
            return &USUAL_CODES[i];
    for (int i = 0; i < keys->keyboard.count; i++)
        if (holds(keys, keys->keyboard.codes[i].sent))
            return &keys->keyboard.codes[i];
    return NULL;
}

/* Ends the sequence as `key`, unless it is the start of a longer one in terminfo. */
static int end_sequence(struct keys *keys, int key)
{
    for (int i = 0; i < keys->keyboard.count; i++) {
        const char *sent = keys->keyboard.codes[i].sent;
        if (strlen(sent) > (size_t)keys->length &&
            memcmp(sent, keys->held, (size_t)keys->length) == 0)
            return enter_state(keys, KEYS_DESCRIBED);
    }
    return finish(keys, key);
}

static int press_button(struct keys *keys, int button, int column, int row)
{
    switch (button & ~MODIFIER_BITS) {
    case LEFT_BUTTON:
        keys->x = column - 1;
        keys->y = row - 1;
        return column > 0 && row > 0 ? INPUT_CLICK : INPUT_NONE;
    case RIGHT_BUTTON:
        return INPUT_ESCAPE;
    case WHEEL_UP:
        return INPUT_UP;
    case WHEEL_DOWN:
        return INPUT_DOWN;
    default:
        return INPUT_NONE;
    }
}

/* ESC [ < button ; column ; row M */
static int read_decimal_report(struct keys *keys)
{
    enum { FIELDS = 3, MOST_DIGITS = 5 };
    if (keys->keyboard.mouse != MOUSE_DECIMAL ||
        strncmp(keys->held, DECIMAL_REPORT, strlen(DECIMAL_REPORT)) != 0)
        return INPUT_NONE;
    int field[FIELDS];
    const char *at = keys->held + strlen(DECIMAL_REPORT);
    for (int i = 0; i < FIELDS; i++) {
        const size_t digits = strspn(at, "0123456789");
        if (digits == 0 || digits > MOST_DIGITS || at[digits] != ";;M"[i])
            return INPUT_NONE;
        field[i] = (int)strtol(at, NULL, 10);
        at += digits + 1;
    }
    return press_button(keys, field[0], field[1], field[2]);
}

static int take_mouse(struct keys *keys)
{
    const unsigned char *field = (const unsigned char *)keys->held + strlen(BYTE_REPORT);
    if ((size_t)keys->length < strlen(BYTE_REPORT) + 3)
        return INPUT_NONE;
    return finish(keys, keys->keyboard.mouse == MOUSE_BYTES
                            ? press_button(keys, field[0] - ' ', field[1] - ' ', field[2] - ' ')
                            : INPUT_NONE);
}

static int take_control(struct keys *keys, unsigned char byte)
{
    if (byte >= ' ' && byte < '@')
        return INPUT_NONE;
    if (holds(keys, BYTE_REPORT))
        return enter_state(keys, KEYS_MOUSE);
    if (holds(keys, "\033[["))
        return enter_state(keys, KEYS_CONSOLE);
    if (holds(keys, PASTE_START)) {
        keys->length = 0;
        return enter_state(keys, KEYS_PASTE);
    }
    return end_sequence(keys, read_decimal_report(keys));
}

/* A byte that makes no character stands for itself, as it does on an 8-bit terminal. */
static int take_character(struct keys *keys, unsigned char byte)
{
    wchar_t wide = byte;
    const size_t size = mbrtowc(&wide, keys->held, (size_t)keys->length, &(mbstate_t){0});
    if (size == (size_t)-2)
        return enter_state(keys, KEYS_CHARACTER);
    if (size == (size_t)-1 && keys->length > 1)
        return start_again(keys, byte);
    keys->character = (uint32_t)wide;
    if (size != (size_t)-1 && iswprint((wint_t)wide))
        return finish(keys, INPUT_OTHER);
    const long control = keys->length == 1 ? byte : (long)wide;
    if (control < FIRST_C1 || control > LAST_C1)
        return finish(keys, INPUT_NONE);
    start_again(keys, ESC);
    return keys_take(keys, (unsigned char)(control - C1_OFFSET));
}

static int take_first(struct keys *keys, unsigned char byte)
{
    if (byte == ESC)
        return enter_state(keys, KEYS_ESCAPE);
    if (byte > DELETE)
        return take_character(keys, byte);
    return end_sequence(keys, byte == '\r'                     ? INPUT_ENTER
                              : byte == '\b' || byte == DELETE ? INPUT_BACKSPACE
                              : byte == CONTROL_L              ? INPUT_REDRAW
                                                               : byte);
}

/* Takes the byte after ESC. A byte that opens no sequence is Alt with that key. */
static int take_second(struct keys *keys, unsigned char byte)
{
    if (is_among(byte, "[NO"))
        return enter_state(keys, KEYS_CONTROL);
    if (is_among(byte, STRING_OPENERS))
        return enter_state(keys, KEYS_STRING);
    if (byte >= ' ' && byte < '0')
        return enter_state(keys, KEYS_INTERMEDIATE);
    if (byte <= DELETE)
        return end_sequence(keys, INPUT_NONE);
    keys->length = 0;
    keys->muted = true;
    hold(keys, byte);
    return take_character(keys, byte);
}

static int take_in_sequence(struct keys *keys, unsigned char byte)
{
    hold(keys, byte);
    /* rxvt has keys such as ESC [ 3 $, which by the grammar may yet go on. */
    const struct key_code *code = code_held(keys);
    if (code && !(keys->state == KEYS_CONTROL && byte == '$'))
        return finish(keys, code->key);
    switch (keys->state) {
    case KEYS_IDLE:
        return take_first(keys, byte);
    case KEYS_ESCAPE:
        return take_second(keys, byte);
    case KEYS_CHARACTER:
        return take_character(keys, byte);
    case KEYS_INTERMEDIATE:
        return byte >= ' ' && byte < '0' ? INPUT_NONE : end_sequence(keys, INPUT_NONE);
    case KEYS_CONTROL:
        return take_control(keys, byte);
    case KEYS_CONSOLE:
        return is_among(byte, "ABCDE") ? finish(keys, INPUT_NONE) : start_again(keys, byte);
    case KEYS_MOUSE:
        return take_mouse(keys);
    default:
        assert(keys->state == KEYS_DESCRIBED);
        return end_sequence(keys, INPUT_NONE);
    }
}

/* The 8-bit terminator is also a byte of many UTF-8 letters, in which it ends nothing. */
static int take_in_string(struct keys *keys, unsigned char byte, unsigned char previous)
{
    if (byte == ESC)
        return enter_state(keys, KEYS_STRING_ESCAPE);
    hold(keys, byte);
    const bool ends = byte == C1_TERMINATOR ? previous <= DELETE || previous == C1_IN_UTF8
                                            : byte == BELL && keys->held[1] == ']';
    return ends ? finish(keys, INPUT_NONE) : INPUT_NONE;
}

/* In a paste, `length` counts how much of PASTE_END has been matched. */
static int take_in_paste(struct keys *keys, unsigned char byte)
{
    keys->length = byte == (unsigned char)PASTE_END[keys->length] ? keys->length + 1 : byte == ESC;
    return PASTE_END[keys->length] ? INPUT_NONE : finish(keys, INPUT_NONE);
}

int keys_take(struct keys *keys, unsigned char byte)
{
    const unsigned char previous = keys->previous;
    keys->previous = byte;
    switch (keys->state) {
    case KEYS_IDLE:
        return take_in_sequence(keys, byte);
    case KEYS_ESCAPE:
        return byte == ESC ? enter_state(keys, KEYS_SECOND_ESCAPE) : take_in_sequence(keys, byte);
    case KEYS_SECOND_ESCAPE:
        if (byte == ESC)
            return INPUT_ESCAPE;
        break;
    case KEYS_AFTER_ESCAPE:
        if (!is_among(byte, "[O") && !is_among(byte, STRING_OPENERS))
            return start_again(keys, byte);
        break;
    case KEYS_STRING:
        return take_in_string(keys, byte, previous);
    case KEYS_STRING_ESCAPE:
        /* ESC \ is the proper end, but any other sequence ends a string too. */
        start_again(keys, ESC);
        return keys_take(keys, byte);
    case KEYS_PASTE:
        return take_in_paste(keys, byte);
    default:
        return byte == ESC ? start_again(keys, byte) : take_in_sequence(keys, byte);
    }
    keys->state = KEYS_ESCAPE;
    keys->muted = true;
    return take_in_sequence(keys, byte);
}

int keys_timeout(const struct keys *keys)
{
    switch (keys->state) {
    case KEYS_IDLE:
        return FOREVER;
    case KEYS_ESCAPE:
    case KEYS_SECOND_ESCAPE:
        return KEYS_ESCAPE_MILLISECONDS;
    case KEYS_PASTE:
        return BODY_MILLISECONDS;
    default:
        if (code_held(keys))
            return KEYS_ESCAPE_MILLISECONDS;
        return keys->length > 2 ? BODY_MILLISECONDS : OPENING_MILLISECONDS;
    }
}

int keys_expire(struct keys *keys)
{
    if (keys->state != KEYS_ESCAPE && keys->state != KEYS_SECOND_ESCAPE)
        return finish(keys, INPUT_NONE);
    keys->state = keys->state == KEYS_ESCAPE ? KEYS_AFTER_ESCAPE : KEYS_ESCAPE;
    return INPUT_ESCAPE;
}
