/* For strnlen() and wcwidth(), wherever this file is compiled. */
#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(clang-diagnostic-reserved-macro-identifier) */
#endif

#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST_COMPARED = 64, LONGEST_LINE = 4096 };

/* Drops the last character of UTF-8 text if some of its bytes are missing. */
static void drop_partial_character(char *text)
{
    const size_t length = strlen(text);
    size_t start = length;
    while (start > 0 && (text[--start] & 0xc0) == 0x80)
        continue;
    const unsigned char lead = (unsigned char)text[start];
    const size_t needed = 1U + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    if (length - start < needed)
        text[start] = '\0';
}

void text_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    if ((size_t)vsnprintf(buffer, size, format, arguments) >= size)
        drop_partial_character(buffer);
}

void text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(buffer, size, format, arguments);
    va_end(arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

/* Not tolower(), whose answer depends on the locale. */
static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++, b++)
        continue;
    return lower(*a) == lower(*b);
}

char *text_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

const char *text_skip_bom(const char *text)
{
    static const char MARK[] = "\xef\xbb\xbf";
    return strncmp(text, MARK, strlen(MARK)) == 0 ? text + strlen(MARK) : text;
}

void text_sanitize(char *text)
{
    for (unsigned char *byte = (unsigned char *)text; *byte; byte++) {
        const bool c1_control = byte[0] == 0xc2 && byte[1] >= 0x80 && byte[1] < 0xa0;
        if (c1_control)
            byte[1] = '?';
        if (c1_control || *byte < ' ' || *byte == 0x7f)
            *byte = '?';
    }
}

bool text_locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

size_t text_character_size(const char *text)
{
    size_t size = 1;
    while (text[0] & 0x80 && (text[size] & 0xc0) == 0x80)
        size++;
    return size;
}

/* A character that the locale does not know takes one column, since it is shown as '?'. */
static int character_columns(const char *text, size_t size)
{
    wchar_t wide;
    const bool known = *text & 0x80 && text_locale_is_utf8() &&
                       mbrtowc(&wide, text, size, &(mbstate_t){0}) == size && wcwidth(wide) >= 0;
    return known ? wcwidth(wide) : 1;
}

int columns_fitting_bytes(const char *text, int columns)
{
    const char *end = text;
    for (size_t size; *end; end += size) {
        size = text_character_size(end);
        columns -= character_columns(end, size);
        if (columns < 0)
            break;
    }
    return (int)(end - text);
}

int columns_lacking(const char *text, int columns)
{
    for (size_t size; *text; text += size) {
        size = text_character_size(text);
        columns -= character_columns(text, size);
    }
    return max_int(columns, 0);
}

/* Scripts run in the C locale, which says nothing about the reader, so UTF-8 is kept there. */
static bool locale_garbles_utf8(void)
{
    const char *name = setlocale(LC_CTYPE, NULL);
    return !text_locale_is_utf8() && strcmp(name, "C") != 0 && strcmp(name, "POSIX") != 0;
}

static void reduce_to_ascii(char *text)
{
    char *kept = text;
    for (size_t size; *text; text += size) {
        size = text_character_size(text);
        *kept++ = (char)(*text & 0x80 ? '?' : *text);
    }
    *kept = '\0';
}

void text_line(FILE *out, const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    text_sanitize(line);
    if (locale_garbles_utf8())
        reduce_to_ascii(line);
    fprintf(out, "%s\n", line);
}

bool text_to_integer(const char *text, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0;
}

bool text_to_real(const char *text, double *value)
{
    char *end;
    *value = strtod(text, &end);
    return end != text && *end == '\0' && isfinite(*value);
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

const char *names_at(struct names names, int index)
{
    return *(const char *const *)((const char *)names.first + (size_t)index * names.stride);
}

int names_find(struct names names, const char *name)
{
    for (int i = 0; i < names.count; i++)
        if (text_same(names_at(names, i), name))
            return i;
    return -1;
}

/* Levenshtein's distance, kept one row at a time. */
static int edit_distance(const char *a, const char *b)
{
    const int length = (int)strnlen(b, LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1];
    for (int j = 0; j <= LONGEST_COMPARED; j++)
        row[j] = j;
    for (int i = 0; a[i] && i < LONGEST_COMPARED; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            const int swapped = diagonal + (lower(a[i]) != lower(b[j - 1]));
            diagonal = row[j];
            row[j] = min_int(swapped, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

int names_nearest(struct names names, const char *name)
{
    int nearest = -1;
    int least = (int)strnlen(name, LONGEST_COMPARED) / 2 + 1;
    for (int i = 0; i < names.count; i++) {
        const int distance = edit_distance(name, names_at(names, i));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}
