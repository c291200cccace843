/*
 * A cast: the screen's frames as asciicast version 2, in place of a terminal. Its clock moves only
 * by the time that each frame is shown for, so it is written as fast as it can be drawn. Curses has
 * one screen, so the state is static, as the device's is.
 */
#ifndef UI_TERM_CAST_H
#define UI_TERM_CAST_H

#include <stdio.h>

#include "base/error.h"

struct cast_spec {
    FILE *out;
    int columns, rows;
    const char *title;
};

/* Gives curses a screen that nobody sees, and writes the cast's heading. */
bool cast_open(const struct cast_spec *spec, struct error *error);
void cast_close(void);
bool cast_is_open(void);

/* Adds what has been drawn, to be shown for so long. Returns false once the output has failed. */
bool cast_show(int milliseconds);

#endif
