#include "content/config_edit.h"

#include <errno.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "content/file.h"
#include "content/yaml/document.h"

/* Returns the byte at a line and column. Columns count characters, not bytes. */
static const char *locate(const char *text, struct place place)
{
    text = text_skip_bom(text);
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
    const bool is_ended = !text_skip_bom(text)[0] || text[strlen(text) - 1] == '\n';
    return arena_format(arena, "%s%s%s: %s%s", text, is_ended ? "" : line_end, key, value,
                        line_end);
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* A line, as it would be if it were not commented out. */
struct line_view {
    const char *mark; /* the '#' that comments it out, or NULL */
    size_t mark_length, indent;
    const char *words;
};

static struct line_view view_line(const char *line)
{
    const size_t before = strspn(line, " ");
    if (line[before] != '#')
        return (struct line_view){NULL, 0, before, line + before};
    const size_t after = strspn(line + before + 1, " "), length = 1 + (after > 0);
    return (struct line_view){line + before, length, before + 1 + after - length,
                              line + before + 1 + after};
}

static bool has_key(struct line_view line, const char *key, size_t length)
{
    return strncasecmp(line.words, key, length) == 0 && line.words[length] == ':';
}

static const char *uncomment(struct arena *arena, const char *text, const char *original,
                             struct line_view line)
{
    return line.mark ? splice(arena, text, text + (line.mark - original), line.mark_length, "")
                     : text;
}

/* Returns the text with the setting's line and its section heading uncommented; or NULL if there is
 * no such line. Adding a new line instead would repeat the key if the user uncommented it. */
static const char *uncomment_setting(struct arena *arena, const char *text, const char *name)
{
    const char *dot = strchr(name, '.');
    struct line_view heading = {0};
    for (const char *at = text_skip_bom(text); *at; at = next_line(at)) {
        const struct line_view line = view_line(at);
        if (line.indent == 0 && line.mark && has_key(line, name, strlen(name)))
            return uncomment(arena, text, text, line);
        if (line.indent == 0 && line.words[strcspn(line.words, ": \r\n")] == ':')
            heading = line;
        else if (dot && line.mark && heading.words && has_key(line, dot + 1, strlen(dot + 1)) &&
                 has_key(heading, name, (size_t)(dot - name)))
            return uncomment(arena, uncomment(arena, text, text, line), text, heading);
    }
    return NULL;
}

/* A comment after the value keeps its column, if it can. */
static const char *replace_value(struct arena *arena, const char *text, const struct node *old,
                                 const char *value)
{
    const char *start = locate(text, old->place);
    const size_t length = strcspn(start, " \t\r\n,}#"), gap = strspn(start + length, " ");
    if (start[length + gap] != '#' || gap <= 2)
        return splice(arena, text, start, length, value);
    return splice(arena, text, start, length + gap,
                  arena_format(arena, "%-*s ", (int)(length + gap - 1), value));
}

/* Returns the text with the change made, or NULL if the original does not parse. */
static const char *apply_edit(struct arena *arena, const char *path, const char *text,
                              const char *key, const char *value, struct error *error)
{
    const struct node *root =
        document_parse(arena, path, (struct bytes){text, strlen(text)}, error);
    const struct node *flat = root ? node_flatten(arena, root, error) : NULL;
    const struct node *old = node_get(flat, key);
    if (!flat)
        return NULL;
    if (!old)
        return value ? add_line(arena, text, key, value) : text;
    return value ? replace_value(arena, text, old, value)
                 : splice(arena, text, locate(text, old->key_place), 0, "# ");
}

static bool parse(struct arena *arena, const char *path, const char *text, struct config *config,
                  struct error *error)
{
    const struct node *root =
        document_parse(arena, path, (struct bytes){text, strlen(text)}, error);
    *config = (struct config){0};
    return root && config_from_node(arena, root, config, error);
}

static bool is_same(const struct assignment *a, const struct assignment *b)
{
    return a && b && a->number == b->number &&
           (a->setting->type != SETTING_FACTS || strcmp(a->facts, b->facts) == 0);
}

/* Whether `other` has every assignment in `one`, ignoring the general value of `setting`. */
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
    struct config before;
    if (!parse(arena, path, text, &before, error))
        return NULL;
    const bool is_new = value && !assignments_last(before.file, setting, NULL);
    const char *const starts[] = {is_new ? uncomment_setting(arena, text, setting->name) : NULL,
                                  text};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const char *result =
            starts[i] ? apply_edit(arena, path, starts[i], setting->name, value, error) : NULL;
        if (result && parse(arena, path, result, edited, error) &&
            has_value(edited, setting, value) && is_covered(before.file, edited->file, setting) &&
            is_covered(edited->file, before.file, setting))
            return result;
    }
    error_format(error,
                 "%s is laid out in a way that cannot be changed safely, so it is left as it is; "
                 "set %s there by hand",
                 path, setting->name);
    return NULL;
}

static bool rewrite(struct arena *arena, const char *path, const struct setting *setting,
                    const char *value, struct config *edited, struct error *error)
{
    struct bytes old;
    if (!file_read(arena, path, &old, error))
        return false;
    if (strlen(old.data) != old.size)
        return error_set(error, "%s is not UTF-8, so it is left as it is", path);
    const char *text = config_edit(arena, path, old.data, setting, value, edited, error);
    return text && (strcmp(text, old.data) == 0 ||
                    file_replace(path, (struct bytes){text, strlen(text)}, error));
}

bool config_save(struct arena *arena, struct config *config, const struct setting *setting,
                 const char *value, struct error *error)
{
    enum { WAIT_MILLISECONDS = 3000 };
    const char *path = config->path ? config->path : config_usual_path(arena);
    if (config->disabled)
        return error_set(error, "the game was started with --no-config");
    /* There must be a file to lock. It does not matter if another process creates it first. */
    if (!file_exists(path) && file_make_private_parents(path, error))
        file_create(path, (struct bytes){"", 0}, error);
    if (!file_exists(path) || !file_is_regular(path, error))
        return false;

    const int lock = file_lock(path, WAIT_MILLISECONDS);
    if (lock < 0)
        return error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    struct config edited;
    const bool ok = rewrite(arena, path, setting, value, &edited, error);
    close(lock);
    if (ok) {
        config->path = path;
        config->file = edited.file;
        config->broken = edited.broken;
    }
    return ok;
}
