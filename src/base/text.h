/* Strings: building them in fixed buffers, reading numbers, and looking names up in tables. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include "base/linkage.h"
#include "base/number.h"

C_LINKAGE_BEGIN

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

/* These truncate at a character boundary. The macros take an array, and use its size. */
void text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
void text_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
#define TEXT_FORMAT(array, ...) text_format(array, sizeof(array), __VA_ARGS__)
#define TEXT_APPEND(array, ...) text_append(array, sizeof(array), __VA_ARGS__)

/* Compares two strings, ignoring ASCII letter case. */
bool text_same(const char *a, const char *b);

/* Cuts the white space from both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Returns the text after the byte order mark that some editors put first. */
const char *text_skip_bom(const char *text);

/* Turns control characters into '?', so that a user's text cannot command a terminal. */
void text_sanitize(char *text);

/* The game's text is UTF-8, which a terminal in any other locale cannot show. */
bool text_locale_is_utf8(void);

/* Returns the size in bytes of the first UTF-8 character. The text must not be empty. */
size_t text_character_size(const char *text);

/* printf's widths and precisions count bytes, which will not do for text in any script.
 *
 *     "%.*s", CLIP(name, 16)                        at most 16 columns of the name
 *     "%s%*s", name, columns_lacking(name, 16), ""  the name, padded to 16 columns
 */
int columns_fitting_bytes(const char *text, int columns);
int columns_lacking(const char *text, int columns);
#define CLIP(text, columns) columns_fitting_bytes(text, columns), (text)

/* Prints one sanitized line, with '?' for characters that the locale cannot show. Anything that may
 * hold a user's text must be printed this way. */
void text_line(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Parse all of `text` as a decimal integer, or as a finite number. They return false on failure. */
bool text_to_integer(const char *text, int64_t *value);
bool text_to_real(const char *text, double *value);

/* "s" unless the count is one. */
const char *text_plural(int64_t count);

/* The names in a table: an array of strings, or of structs that hold one. */
struct names {
    const void *first; /* the first row's `const char *` */
    int count;
    size_t stride;
};

#define NAMES(array) ((struct names){(array), COUNT_OF(array), sizeof((array)[0])})
#define NAMES_IN(rows, count) \
    ((struct names){(count) > 0 ? &(rows)->name : NULL, (count), sizeof *(rows)})

const char *names_at(struct names names, int index);

/* Return the index of `name`, or of the name that it most likely misspells; -1 if there is none. */
int names_find(struct names names, const char *name);
int names_nearest(struct names names, const char *name);

C_LINKAGE_END

#endif
