#include "content/paths.h"

#include <dirent.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "content/file.h"

const struct content_kind BRAINS = {"brains", "brain"}, SCENARIOS = {"scenarios", "scenario"};

const char *paths_user(struct arena *arena, enum user_folder folder, const char *name)
{
    static const struct {
        const char *variable, *usual;
    } folders[] = {
        [USER_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
        [USER_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
        [USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
    };
    const char *base = getenv(folders[folder].variable);
    if (base && base[0] == '/')
        return arena_format(arena, "%s/feint/%s", base, name);
    const char *home = getenv("HOME");
    return arena_format(arena, "%s/%s/feint/%s", home && home[0] ? home : "/nonexistent",
                        folders[folder].usual, name);
}

static const char *program_as_started;

/* A bare name was found on the PATH, and says nothing of where. */
void paths_note_program(const char *started_as)
{
    program_as_started = started_as && strchr(started_as, '/') ? started_as : NULL;
}

/* The build tree's link, and then an installation that may have been moved as a whole. */
static const char *beside(struct arena *arena, const char *program, const char *name)
{
    static const char *const places[] = {"feint-data", "../share/feint"};
    char real[PATH_MAX];
    if (!program || !realpath(program, real))
        return NULL;
    const char *folder = dirname(real);
    for (int i = 0; i < COUNT_OF(places); i++) {
        const char *path = arena_format(arena, "%s/%s/%s", folder, places[i], name);
        if (file_exists(path))
            return path;
    }
    return NULL;
}

const char *paths_shipped(struct arena *arena, const char *name)
{
    const char *chosen = getenv("FEINT_DATA");
    if (chosen && chosen[0])
        return arena_format(arena, "%s/%s", chosen, name);

    /* Only Linux says where the program is. */
    const char *path = beside(arena, "/proc/self/exe", name);
    path = path ? path : beside(arena, program_as_started, name);
    return path ? path : arena_format(arena, "%s/%s", FEINT_DATADIR, name);
}

const char *paths_last(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_yaml(const char *name)
{
    const char *ending = strrchr(name, '.');
    return ending && (text_same(ending, ".yaml") || text_same(ending, ".yml"));
}

const char *paths_stem(struct arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const size_t length = is_yaml(name) ? (size_t)(strrchr(name, '.') - name) : strlen(name);
    return arena_format(arena, "%.*s", (int)length, name);
}

static int is_content(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && is_yaml(entry->d_name);
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const struct catalogue_entry *)a)->name,
                  ((const struct catalogue_entry *)b)->name);
}

static void add_folder(struct arena *arena, const char *folder, struct catalogue *catalogue)
{
    struct dirent **files;
    const int count = scandir(folder, &files, is_content, alphasort);
    if (count < 0)
        return;

    struct catalogue_entry *entries =
        ARENA_NEW(arena, struct catalogue_entry, catalogue->count + count);
    for (int i = 0; i < catalogue->count; i++)
        entries[i] = catalogue->entries[i];
    catalogue->entries = entries;
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(arena, "%s/%s", folder, files[i]->d_name);
        const char *name = paths_stem(arena, path);
        if (names_find(NAMES_IN(entries, catalogue->count), name) < 0)
            entries[catalogue->count++] = (struct catalogue_entry){name, path};
        free(files[i]);
    }
    free(files);
}

struct catalogue paths_list(struct arena *arena, struct content_kind kind)
{
    struct catalogue catalogue = {ARENA_NEW(arena, struct catalogue_entry, 1), 0};
    add_folder(arena, paths_user(arena, USER_DATA, kind.folder), &catalogue);
    add_folder(arena, paths_shipped(arena, kind.folder), &catalogue);
    qsort(catalogue.entries, (size_t)catalogue.count, sizeof *catalogue.entries, by_name);
    return catalogue;
}

const char *paths_find(struct arena *arena, struct content_kind kind, const char *name,
                       struct error *error)
{
    if (strchr(name, '/') || is_yaml(name))
        return arena_copy(arena, name);

    const struct catalogue catalogue = paths_list(arena, kind);
    const struct names names = NAMES_IN(catalogue.entries, catalogue.count);
    const int found = names_find(names, name);
    if (found >= 0)
        return catalogue.entries[found].path;
    if (catalogue.count == 0)
        error_format(error, "the game's data is missing: nothing is in %s",
                     paths_shipped(arena, kind.folder));
    else
        error_format_unknown(error, kind.noun, name, names);
    return NULL;
}
