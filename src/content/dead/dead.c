#include "content/dead/dead.h"

#include <stdarg.h>
#include <string.h>

static bool comes_after(struct place a, struct place b)
{
    const int files = strcmp(a.file, b.file);
    return files ? files > 0 : a.line > b.line;
}

void dead_add(struct arena *arena, struct dead_part **list, struct place place, const char *format,
              ...)
{
    char why[600];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(why, sizeof why, format, arguments);
    va_end(arguments);

    while (*list && !comes_after((*list)->place, place))
        list = &(*list)->next;
    struct dead_part *part = ARENA_NEW(arena, struct dead_part, 1);
    *part = (struct dead_part){place, arena_copy(arena, why), *list};
    *list = part;
}

void dead_add_blanks(struct arena *arena, struct dead_part **list, const struct node *node)
{
    static const char *const keys[] = {"when", "while", "expect"};
    if (node && node->kind == NODE_EMPTY && node->name && names_find(NAMES(keys), node->name) >= 0)
        dead_add(arena, list, node->key_place,
                 "'%s' is blank, and so asks for nothing; write [] if that is meant", node->name);
    for (int i = 0; node && i < node->count; i++)
        dead_add_blanks(arena, list, &node->items[i]);
}
