/* A line of text, passed by value. */
#ifndef UI_WIDGETS_SENTENCE_H
#define UI_WIDGETS_SENTENCE_H

#include "base/text.h"

struct sentence {
    char text[400];
};

struct sentence sentence_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* In place; only ASCII letters change. */
void capitalise_all(char *text);

#endif
