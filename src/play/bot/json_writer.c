#include "play/bot/json_writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/yaml/json_value.h"

/* Enough for a comma, the marks round a key, and any value but a string. */
enum { SHORT_VALUE = 40, LEAST_ROOM = 4096 };

void writer_free(struct json_writer *out)
{
    free(out->text);
    *out = (struct json_writer){0};
}

static void make_room(struct json_writer *out, size_t more)
{
    if (out->size + more <= out->room)
        return;
    out->room = 2 * (out->size + more) + LEAST_ROOM;
    char *larger = NEW(char, out->room);
    if (out->text)
        memcpy(larger, out->text, out->size);
    free(out->text);
    out->text = larger;
}

/* This and the next need their room to have been made. */
static void put(struct json_writer *out, const char *bytes, size_t size)
{
    memcpy(out->text + out->size, bytes, size);
    out->size += size;
}

static void put_number(struct json_writer *out, int number)
{
    char digits[12], *const end = digits + sizeof digits, *first = end;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    put(out, first, (size_t)(end - first));
}

/* Writes what comes before a value, and makes room for a short one and `more` bytes. */
static void begin_value(struct json_writer *out, const char *key, size_t more)
{
    const size_t length = key ? strlen(key) : 0;
    make_room(out, length + SHORT_VALUE + more);
    if (out->needs_comma)
        put(out, ", ", 2);
    out->needs_comma = true;
    if (!key)
        return;
    put(out, "\"", 1);
    put(out, key, length);
    put(out, "\": ", 3);
}

void writer_open(struct json_writer *out, const char *key, char bracket)
{
    begin_value(out, key, 0);
    put(out, &bracket, 1);
    out->needs_comma = false;
}

void writer_close(struct json_writer *out, char bracket)
{
    make_room(out, 1);
    put(out, &bracket, 1);
    out->needs_comma = true;
}

void writer_end_line(struct json_writer *out)
{
    make_room(out, 1);
    put(out, "\n", 1);
    out->needs_comma = false;
}

void writer_int(struct json_writer *out, const char *key, int number)
{
    begin_value(out, key, 0);
    put_number(out, number);
}

static void write_word(struct json_writer *out, const char *key, const char *word)
{
    begin_value(out, key, 0);
    put(out, word, strlen(word));
}

void writer_bool(struct json_writer *out, const char *key, bool value)
{
    write_word(out, key, value ? "true" : "false");
}

void writer_cell(struct json_writer *out, const char *key, struct cell cell)
{
    write_word(out, key, "[");
    put_number(out, cell.x);
    put(out, ", ", 2);
    put_number(out, cell.y);
    put(out, "]", 1);
}

static int put_piece(const char *bytes, size_t size, void *out)
{
    make_room(out, size);
    put(out, bytes, size);
    return 0;
}

void writer_value(struct json_writer *out, const char *key, json_t *value)
{
    begin_value(out, key, 0);
    json_dump_callback(value, put_piece, out, JSON_ENCODE_ANY);
    json_decref(value);
}

void writer_text(struct json_writer *out, const char *key, const char *text)
{
    if (!text) {
        write_word(out, key, "null");
        return;
    }
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~' && text[plain] != '"' && text[plain] != '\\')
        plain++;
    if (text[plain]) {
        writer_value(out, key, json_of_text(text));
        return;
    }
    begin_value(out, key, plain);
    put(out, "\"", 1);
    put(out, text, plain);
    put(out, "\"", 1);
}
