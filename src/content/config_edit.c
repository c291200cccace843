#include "content/config_edit.h"

#include <string.h>

#include "content/document.h"

/* The byte at a place, whose columns count characters. */
static const char *locate(const char *text, struct place place)
{
    text = text_past_mark(text);
    for (int line = 1; line < place.line && strchr(text, '\n'); line++)
        text = strchr(text, '\n') + 1;
    for (int column = 1; column < place.column && *text; column++)
        do
            text++;
        while ((*text & 0xc0) == 0x80);
    return text;
}

static const char *splice(struct arena *arena, const char *text, const char *at, size_t length,
                          const char *instead)
{
    return arena_format(arena, "%.*s%s%s", (int)(at - text), text, instead, at + length);
}

static const char *add_line(struct arena *arena, const char *text, const char *key,
                            const char *value)
{
    const char *line_end = strstr(text, "\r\n") ? "\r\n" : "\n";
    const bool is_ended = !text_past_mark(text)[0] || text[strlen(text) - 1] == '\n';
    return arena_format(arena, "%s%s%s: %s%s", text, is_ended ? "" : line_end, key, value,
                        line_end);
}

static const char *attempt(struct arena *arena, const char *text, const struct node *old,
                           const char *key, const char *value)
{
    if (!old)
        return value ? add_line(arena, text, key, value) : text;
    if (!value)
        return splice(arena, text, locate(text, old->key_place), 0, "# ");
    const char *start = locate(text, old->place);
    return splice(arena, text, start, strcspn(start, " \t\r\n,}#"), value);
}

static bool parse(struct arena *arena, const char *path, const char *text, const struct node **root,
                  struct config *config, struct error *error)
{
    *config = (struct config){0};
    *root = document_parse(arena, path, (struct bytes){text, strlen(text)}, error);
    return *root && config_from_node(arena, *root, config, error);
}

static bool is_same(const struct assignment *a, const struct assignment *b)
{
    return a && b && a->number == b->number &&
           (a->setting->type != SETTING_FACTS || strcmp(a->facts, b->facts) == 0);
}

/* Whether all that one list says, but for the general value of `setting`, the other says too. */
static bool is_covered(struct assignments one, struct assignments other,
                       const struct setting *setting)
{
    for (const struct assignment *item = one.items; item < one.items + one.count; item++)
        if ((item->setting != setting || item->brain) &&
            !is_same(item, assignments_last(other, item->setting, item->brain)))
            return false;
    return true;
}

static bool has_value(const struct config *config, const struct setting *setting, const char *value)
{
    const struct settings settings = config_settings(config);
    return assignments_last(config->file, setting, NULL)
               ? value && text_same(setting_value(setting, &settings).text, value)
               : !value;
}

const char *config_edit(struct arena *arena, const char *path, const char *text,
                        const struct setting *setting, const char *value, struct config *edited,
                        struct error *error)
{
    const struct node *root;
    struct config before;
    if (!parse(arena, path, text, &root, &before, error))
        return NULL;
    const char *result =
        attempt(arena, text, node_get(node_flatten(arena, root, error), setting->name),
                setting->name, value);
    if (parse(arena, path, result, &root, edited, error) && has_value(edited, setting, value) &&
        is_covered(before.file, edited->file, setting) &&
        is_covered(edited->file, before.file, setting))
        return result;
    error_format(error,
                 "%s is laid out in a way that cannot be changed safely, so it is left as it is; "
                 "set %s there by hand",
                 path, setting->name);
    return NULL;
}
