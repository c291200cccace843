/*
 * Errors are sentences that travel up to cli/, which alone prints them. A function that can fail
 * takes a `struct error *` last, and fills it when it returns false or NULL.
 */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/text.h"

C_LINKAGE_BEGIN

struct error {
    char text[1536];
    bool placed; /* the text begins with a file, line and column */
};

/* A spot in a file, counted from 1. Line 0 marks something with no lines, such as an option. */
struct place {
    const char *file;
    int line, column;
};

void error_format(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts the place before the text, unless the text already begins with a file and line. */
void error_prefix(struct error *error, struct place place);

/* These evaluate to false, so that a function can end with `return error_set(...)`. */
#define error_set(error, ...) (error_format(error, __VA_ARGS__), false)
#define error_place(error, place) (error_prefix(error, place), false)
#define error_at(error, place, ...) (error_format(error, __VA_ARGS__), error_place(error, place))

/* Says that `name` is an unknown `kind`, suggests the nearest of `known`, and lists some. */
void error_format_unknown(struct error *error, const char *kind, const char *name,
                          struct names known);
#define error_unknown(error, ...) (error_format_unknown(error, __VA_ARGS__), false)

C_LINKAGE_END

#endif
