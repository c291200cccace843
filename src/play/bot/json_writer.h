/*
 * Writes lines of JSON straight into a buffer, spaced as Jansson spaces them. A skirmish sends
 * thousands of values for each move, and building them as a tree first takes many times as long.
 *
 * Each function takes the key of its value, which must need no escaping; or NULL outside an object.
 */
#ifndef PLAY_BOT_JSON_WRITER_H
#define PLAY_BOT_JSON_WRITER_H

#include <jansson.h>
#include <stdbool.h>
#include <stddef.h>

#include "grid/cell.h"

/* A zeroed writer is empty. Its text does not end with a NUL. */
struct json_writer {
    char *text;
    size_t size, room;
    bool needs_comma;
};

void writer_free(struct json_writer *out);

/* `bracket` is '{' or '[', and then the one that matches it. */
void writer_open(struct json_writer *out, const char *key, char bracket);
void writer_close(struct json_writer *out, char bracket);
void writer_end_line(struct json_writer *out);

void writer_int(struct json_writer *out, const char *key, int number);
void writer_bool(struct json_writer *out, const char *key, bool value);
/* Writes null if `text` is NULL. */
void writer_text(struct json_writer *out, const char *key, const char *text);
/* [x, y] */
void writer_cell(struct json_writer *out, const char *key, struct cell cell);
/* Writes any of Jansson's values, and releases it. */
void writer_value(struct json_writer *out, const char *key, json_t *value);

#endif
