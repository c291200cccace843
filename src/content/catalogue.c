#include "content/catalogue.h"

#include <dirent.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "content/paths.h"
#include "content/yaml/document.h"

const struct content_kind FOES = {"foes", .noun = "foe"}, BRAINS = {"brains", "brain", &FOES},
                          FIGHTERS = {"fighters", .noun = "fighter"},
                          SCENARIOS = {"scenarios", .noun = "scenario"},
                          JUDGES = {"judges", .noun = "judge"};

static bool is_yaml(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && (text_same(ending, ".yaml") || text_same(ending, ".yml"));
}

bool catalogue_is_path(const char *word)
{
    return strchr(word, '/') || is_yaml(word);
}

bool catalogue_asks_for_shipped(const char *word)
{
    const char *colon = strrchr(word, ':');
    return colon && text_same(colon + 1, SHIPPED_WORD) && !catalogue_is_path(word);
}

const char *catalogue_name_of(struct arena *arena, const char *path)
{
    const char *name = paths_last(path);
    const size_t length = is_yaml(name) ? (size_t)(strrchr(name, '.') - name) : strlen(name);
    return arena_format(arena, "%.*s", (int)length, name);
}

/* Returns the path of `name` in the folder that holds `path`. */
static const char *beside(struct arena *arena, const char *path, const char *name)
{
    const int folder = (int)(paths_last(path) - path);
    const bool says_here = folder > 0 && strncmp(name, "./", 2) == 0;
    return arena_format(arena, "%.*s%s", folder, path, says_here ? name + 2 : name);
}

bool catalogue_holds(struct arena *arena, struct content_kind kind, const char *path)
{
    const struct names folders = paths_added_data(arena, kind.folder);
    for (int i = 0; i < folders.count; i++)
        if (file_same(beside(arena, path, "."), names_at(folders, i)))
            return true;
    return false;
}

static int is_content(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && is_yaml(entry->d_name);
}

/* Names go into reports, recordings and the player's progress, all of which are JSON. */
static bool is_utf8(const char *name)
{
    json_t *string = json_string(name);
    const bool valid = string;
    json_decref(string);
    return valid;
}

static bool add_file(struct arena *arena, const char *path, bool shipped,
                     struct catalogue *catalogue, struct error *error)
{
    const char *name = catalogue_name_of(arena, path);
    if (!is_utf8(name))
        return error_set(error, "%s: its name is not UTF-8; rename it", path);
    int found = names_find(NAMES_IN(catalogue->entries, catalogue->count), name);
    if (found < 0)
        catalogue->entries[found = catalogue->count++].name = name;
    struct catalogue_entry *entry = &catalogue->entries[found];
    const char **slot = shipped ? &entry->shipped : &entry->own;
    if (!*slot) {
        *slot = path;
        return true;
    }
    /* A file of that name in a folder of higher priority just hides this one. */
    const bool is_hidden =
        strcmp(*slot, path) == 0 || strcmp(beside(arena, *slot, ""), beside(arena, path, "")) != 0;
    return is_hidden || error_set(error, "%s: %s goes by the same name; rename one of them", path,
                                  paths_last(*slot));
}

static void add_folder(struct arena *arena, const char *folder, bool shipped,
                       struct catalogue *catalogue)
{
    struct dirent **files;
    struct error error;
    const int count = scandir(folder, &files, is_content, alphasort);
    if (count < 0) {
        broken_add_folder(arena, &catalogue->unnamed, folder);
        return;
    }
    struct catalogue_entry *entries =
        ARENA_NEW(arena, struct catalogue_entry, catalogue->count + count);
    for (int i = 0; i < catalogue->count; i++)
        entries[i] = catalogue->entries[i];
    catalogue->entries = entries;
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(arena, "%s/%s", folder, files[i]->d_name);
        if (!add_file(arena, path, shipped, catalogue, &error))
            broken_add(arena, &catalogue->unnamed, path, &error);
        free(files[i]);
    }
    free(files);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct catalogue_entry *)a)->name,
                  ((const struct catalogue_entry *)b)->name);
}

static void add_kind(struct arena *arena, struct content_kind kind, struct catalogue *catalogue)
{
    const struct names folders = paths_added_data(arena, kind.folder);
    for (int i = 0; i < folders.count; i++)
        add_folder(arena, names_at(folders, i), false, catalogue);
    add_folder(arena, paths_shipped(arena, kind.folder), true, catalogue);
}

struct catalogue catalogue_list(struct arena *arena, struct content_kind kind)
{
    struct catalogue catalogue = {.entries = ARENA_NEW(arena, struct catalogue_entry, 1)};
    add_kind(arena, kind, &catalogue);
    qsort(catalogue.entries, (size_t)catalogue.count, sizeof *catalogue.entries, by_name);
    return catalogue;
}

const char *catalogue_user_file(struct arena *arena, const char *name)
{
    struct catalogue files = {.entries = ARENA_NEW(arena, struct catalogue_entry, 1)};
    const struct names folders = paths_added_data(arena, "");
    for (int i = 0; i < folders.count; i++)
        add_folder(arena,
                   arena_format(arena, "%.*s", (int)strlen(names_at(folders, i)) - 1,
                                names_at(folders, i)),
                   false, &files);
    const int found = names_find(NAMES_IN(files.entries, files.count), name);
    return found < 0 ? NULL : files.entries[found].own;
}

bool catalogue_has_shipped(struct arena *arena, struct content_kind kind,
                           const struct catalogue *catalogue, struct error *error)
{
    for (int i = 0; i < catalogue->count; i++)
        if (catalogue->entries[i].shipped)
            return true;
    return error_set(error, "the game's data is missing: nothing is in %s",
                     paths_shipped(arena, kind.folder));
}

/* Finds the entry for NAME. For NAME:shipped, the user's file is left out of it. */
static bool look_up(struct arena *arena, struct content_kind kind, const char *word,
                    struct catalogue_entry *entry, struct error *error)
{
    struct catalogue catalogue = catalogue_list(arena, kind);
    if (kind.also)
        add_kind(arena, *kind.also, &catalogue);
    const struct names names = NAMES_IN(catalogue.entries, catalogue.count);
    const char *colon = strrchr(word, ':');
    const bool shipped = colon && text_same(colon + 1, SHIPPED_WORD);
    const char *name = shipped ? arena_format(arena, "%.*s", (int)(colon - word), word) : word;
    const int found = names_find(names, name);
    if (found < 0)
        return catalogue_has_shipped(arena, kind, &catalogue, error) &&
               error_unknown(error, kind.noun, name, names);
    if (shipped && !catalogue.entries[found].shipped)
        return error_set(error, "no %s called '%.*s' is shipped; expected it without ':%s'",
                         kind.noun, CLIP(name, 80), SHIPPED_WORD);
    *entry = catalogue.entries[found];
    entry->own = shipped ? NULL : entry->own;
    return true;
}

const char *catalogue_find(struct arena *arena, struct content_kind kind, const char *word,
                           const char *from, struct error *error)
{
    if (catalogue_is_path(word))
        return from && word[0] != '/' ? beside(arena, from, word) : arena_copy(arena, word);
    struct catalogue_entry entry;
    if (!look_up(arena, kind, word, &entry, error))
        return NULL;
    if (!entry.own || !entry.shipped)
        return entry.own ? entry.own : entry.shipped;
    const bool wants_shipped =
        from && (file_same(from, entry.own) ||
                 file_same(beside(arena, from, "."), paths_shipped(arena, kind.folder)));
    return wants_shipped ? entry.shipped : entry.own;
}

bool catalogue_load(struct arena *arena, struct content_kind kind, const char *word,
                    catalogue_loader *load, void *into, struct error *error)
{
    const bool is_path = catalogue_is_path(word);
    struct catalogue_entry entry = {.own = word};
    if (!is_path && !look_up(arena, kind, word, &entry, error))
        return false;

    /* A path that the user typed may be a pipe, unless it is in the user's data folder. */
    const struct node *root =
        is_path && !catalogue_holds(arena, kind, word)
            ? document_read(arena, word, error)
            : document_read_regular(arena, entry.own ? entry.own : entry.shipped, error);
    if (root && load(arena, root, into, error))
        return true;
    if (entry.own && entry.shipped)
        TEXT_APPEND(error->text, " (the %s that your file hides is '%s:%s')", kind.noun, entry.name,
                    SHIPPED_WORD);
    return false;
}

struct broken_files catalogue_load_all(struct arena *arena, const struct catalogue *catalogue,
                                       catalogue_loader *load, void *into)
{
    struct broken_files broken = {0};
    for (int i = 0; i < catalogue->count; i++) {
        const char *const paths[] = {catalogue->entries[i].own, catalogue->entries[i].shipped};
        for (int j = 0; j < COUNT_OF(paths); j++) {
            struct error error;
            if (!paths[j])
                continue;
            const struct node *root = document_read_regular(arena, paths[j], &error);
            if (root && load(arena, root, into, &error))
                break;
            broken_add(arena, &broken, paths[j], &error);
        }
    }
    return broken_join(arena, broken, catalogue->unnamed);
}
