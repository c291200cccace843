#include "base/error.h"

#include <stdarg.h>
#include <string.h>

enum { MOST_NAMES_LISTED = 20 };

void error_format(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    error->placed = false;
}

void error_prefix(struct error *error, struct place place)
{
    if (error->placed)
        return;
    const struct error bare = *error;
    if (place.line > 0)
        error_format(error, "%s:%d:%d: %s", place.file, place.line, place.column, bare.text);
    else
        error_format(error, "%s: %s", place.file, bare.text);
    error->placed = place.line > 0;
}

/* Whether the name has several words, of which the first is known and so may be a list's item. */
static bool starts_with_known(const char *name, struct names known)
{
    char first[80];
    const int length = (int)strcspn(name, " ");
    TEXT_FORMAT(first, "%.*s", length, name);
    return name[length] && names_find(known, first) >= 0;
}

void error_format_unknown(struct error *error, const char *kind, const char *name,
                          struct names known)
{
    error_format(error, "unknown %s '%.*s'", kind, CLIP(name, 80));
    const int nearest = names_nearest(known, name);
    if (starts_with_known(name, known))
        TEXT_APPEND(error->text, " (a list needs commas between its items)");
    else if (nearest >= 0)
        TEXT_APPEND(error->text, " (did you mean '%s'?)", names_at(known, nearest));

    if (known.count == 0)
        TEXT_APPEND(error->text, "; expected none, as there are none");
    const int listed = min_int(known.count, MOST_NAMES_LISTED);
    for (int i = 0; i < listed; i++) {
        const char *joint = i == 0 ? "; expected " : i == known.count - 1 ? " or " : ", ";
        TEXT_APPEND(error->text, "%s%s", joint, names_at(known, i));
    }
    if (listed < known.count)
        TEXT_APPEND(error->text, " or one of %d more", known.count - listed);
}
