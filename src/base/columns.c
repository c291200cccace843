#include "base/columns.h"

#include <wchar.h>

#include "base/text.h"

int columns_lacking(const char *text, int columns)
{
    for (size_t size; *text; text += size) {
        wchar_t wide;
        size = text_character_size(text);
        const bool known =
            text_locale_is_utf8() && mbrtowc(&wide, text, size, &(mbstate_t){0}) == size;
        columns -= known && wcwidth(wide) >= 0 ? wcwidth(wide) : 1;
    }
    return max_int(columns, 0);
}
