#include "ui/widgets/sentence.h"

struct sentence sentence_of(const char *format, ...)
{
    struct sentence sentence;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return sentence;
}

void capitalise_all(char *text)
{
    for (; *text; text++)
        if (*text >= 'a' && *text <= 'z')
            *text = (char)(*text - 'a' + 'A');
}
