#include "lab/tune/tuned_file.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "content/catalogue.h"
#include "content/file.h"
#include "content/paths.h"

static const char *with_checksum(struct arena *arena, const char *body)
{
    return arena_format(arena, TUNED_FILE_PREFIX " (%08" PRIx32 ").\n%s",
                        (uint32_t)hash_text(HASH_START, body), body);
}

static bool may_overwrite(struct arena *arena, const char *path, struct error *error)
{
    struct stat status;
    struct bytes old;
    if (stat(path, &status) != 0)
        return true;
    if (!file_is_regular(path, error) || !file_read(arena, path, &old, error))
        return false;
    const char *line_end = strchr(old.data, '\n');
    return old.size == 0 ||
           (line_end && strcmp(old.data, with_checksum(arena, line_end + 1)) == 0) ||
           error_set(error,
                     "--out would overwrite %s, which is not as a tuning left it; expected another "
                     "file",
                     path);
}

/* Returns the real path of the folder that holds `path`, ending with a slash; or NULL. */
static const char *folder_of(struct arena *arena, const char *path)
{
    char real[PATH_MAX];
    return realpath(dirname(arena_copy(arena, path)), real)
               ? arena_format(arena, "%s%s", real, strcmp(real, "/") == 0 ? "" : "/")
               : NULL;
}

/* Returns the path from the file `from` to the file `to`, so that the two can be moved together. */
static const char *relative_path(struct arena *arena, const char *from, const char *to)
{
    const char *start = folder_of(arena, from), *end = folder_of(arena, to);
    if (!start || !end)
        return to;
    size_t shared = 0;
    for (size_t i = 0; start[i] && start[i] == end[i]; i++)
        shared = start[i] == '/' ? i + 1 : shared;
    if (shared == 1)
        return arena_format(arena, "%s%s", end, paths_last(to));
    const char *way = start[shared] ? "" : "./";
    for (const char *slash = start + shared; (slash = strchr(slash, '/')); slash++)
        way = arena_format(arena, "%s../", way);
    return arena_format(arena, "%s%s%s", way, end + shared, paths_last(to));
}

/* Returns what `extends` should say: the brain's name if that finds it, or else its path. */
static const char *parent_of(struct arena *arena, const char *path, const struct brain_file *file)
{
    const char *source = file->lineage.documents[0]->place.file;
    const char *const names[] = {file->id, arena_format(arena, "%s:" SHIPPED_WORD, file->id)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *found = catalogue_find(arena, BRAINS, names[i], NULL, &(struct error){0});
        if (found && file_same(found, source))
            return names[i];
    }
    return relative_path(arena, path, source);
}

/* Returns the file in the lineage whose `extends` would find `path` once it exists, or NULL. */
static const char *find_extender(struct arena *arena, const char *path,
                                 const struct lineage *lineage)
{
    if (!catalogue_holds(arena, BRAINS, path))
        return NULL;
    for (int i = 0; i < lineage->count - 1; i++) {
        const char *file = lineage->documents[i]->place.file, *folder = folder_of(arena, file);
        const bool shipped = folder && file_same(folder, paths_shipped(arena, BRAINS.folder));
        if (!shipped && text_same(node_get(lineage->documents[i], "extends")->text,
                                  catalogue_name_of(arena, path)))
            return file;
    }
    return NULL;
}

bool tuned_file_check(struct arena *arena, const char *path, const struct player_spec *original,
                      struct error *error)
{
    const struct lineage *lineage = &original->brain->lineage;
    if (lineage->count == MOST_ANCESTORS)
        return error_set(error,
                         "%.*s is the last of %d files, and cannot be extended; expected a brain "
                         "of a shorter line",
                         CLIP(original->name, 200), MOST_ANCESTORS);
    const char *folder = folder_of(arena, path);
    if (!folder || access(folder, W_OK) != 0)
        return error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    const char *extender = find_extender(arena, path, lineage);
    if (extender)
        return error_set(
            error,
            "%s would hide the brain that %s extends, and so extend itself; expected another name",
            path, extender);
    return file_is_regular(lineage->documents[0]->place.file, error) &&
           may_overwrite(arena, path, error);
}

/* Returns the text as a YAML string: quoted and escaped, unless it is a plain name, key or path. */
static const char *as_yaml(struct arena *arena, const char *text)
{
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./";
    if (text[0] && !text[strspn(text, PLAIN)] && !text_same(text, "null"))
        return text;
    char *quoted = ARENA_NEW(arena, char, 4 * strlen(text) + 1), *end = quoted;
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || strchr("\"\\\x7f", *text))
            end += sprintf(end, "\\x%02x", (unsigned)*text);
        else
            *end++ = *text;
    return arena_format(arena, "\"%s\"", quoted);
}

static const char *add_line(struct arena *arena, const char *text, const char *key,
                            const char *value)
{
    return arena_format(arena, "%s%s: %s\n", text, as_yaml(arena, key), value);
}

/* Appends what the original had from a suffix or the config, since it was tuned with that. */
static const char *add_untuned(struct arena *arena, const char *text, const char *path,
                               const struct player_spec *original, const struct node *tuned)
{
    for (int i = 0; i < settings_count; i++) {
        const struct setting *setting = &settings_table[i];
        const struct setting_text value = setting_value(setting, &original->settings);
        if ((setting->scope & player_spec_scopes(original)) && !node_get(tuned, setting->name) &&
            strcmp(value.text, setting_value(setting, &original->stock).text) != 0)
            text = add_line(arena, text, setting->name, value.text);
    }
    for (int i = 0; original->numbers && i < original->numbers->count; i++) {
        const struct node *number = &original->numbers->items[i];
        const char *key = numbers_spelling(arena, number->name);
        if (!node_get(tuned, key))
            text = add_line(arena, text, key, number->text);
    }
    const char *judge = original->judge;
    if (judge && catalogue_is_path(judge))
        judge = relative_path(arena, path, judge);
    return judge ? add_line(arena, text, "judge", as_yaml(arena, judge)) : text;
}

bool tuned_file_write(struct arena *arena, const char *path, const struct player_spec *original,
                      const struct tuned *tuned, const json_t *report, struct error *error)
{
    const char *lines[TUNE_LINES], *text = "";
    tune_summarise(arena, report, lines);
    for (int i = 0; i < TUNE_LINES; i++) {
        char *line = arena_copy(arena, lines[i]);
        text_sanitize(line);
        text = arena_format(arena, "%s# %s\n", text, line);
    }
    text =
        add_line(arena, text, "extends", as_yaml(arena, parent_of(arena, path, original->brain)));
    text = arena_format(arena, "%s\n", add_untuned(arena, text, path, original, tuned->changes));
    for (int i = 0; i < tuned->changes->count; i++)
        text = add_line(arena, text, tuned->changes->items[i].name, tuned->changes->items[i].text);
    text = with_checksum(arena, text);
    /* Check again, since the user may have written there while the games were played. */
    return may_overwrite(arena, path, error) &&
           file_replace(path, (struct bytes){text, strlen(text)}, error);
}
