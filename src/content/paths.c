#include "content/paths.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "content/file.h"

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

/* Returns Feint's part of each folder in XDG_DATA_DIRS. */
static struct names system_folders(struct arena *arena)
{
    const char *list = getenv("XDG_DATA_DIRS");
    char *rest = arena_copy(arena, list && list[0] ? list : "/usr/local/share:/usr/share");
    const char **folders = ARENA_NEW(arena, const char *, strlen(rest));
    int count = 0;
    for (const char *base; (base = strtok_r(rest, ":", &rest));)
        if (base[0] == '/')
            folders[count++] = arena_format(arena, "%s/feint", base);
    return (struct names){folders, count, sizeof *folders};
}

/* Only `make install` copies tutor.yaml, so that file marks an installation. */
static bool is_installation(struct arena *arena, const char *folder)
{
    return file_exists(arena_format(arena, "%s/tutor.yaml", folder));
}

struct names paths_added_data(struct arena *arena, const char *name)
{
    const struct names folders = system_folders(arena);
    const char **paths = ARENA_NEW(arena, const char *, 1 + folders.count);
    int count = 0;
    paths[count++] = paths_user(arena, USER_DATA, name);
    for (int i = 0; i < folders.count; i++)
        if (!is_installation(arena, names_at(folders, i)))
            paths[count++] = arena_format(arena, "%s/%s", names_at(folders, i), name);
    return (struct names){paths, count, sizeof *paths};
}

static const char *installed_elsewhere(struct arena *arena, const char *name)
{
    const struct names folders = system_folders(arena);
    for (int i = 0; i < folders.count; i++)
        if (is_installation(arena, names_at(folders, i)))
            return arena_format(arena, "%s/%s", names_at(folders, i), name);
    return NULL;
}

static const char *program_as_started;

/* A name with no slash was found on the PATH, and does not say where the program is. */
void paths_note_program(const char *started_as)
{
    program_as_started = started_as && strchr(started_as, '/') ? started_as : NULL;
}

/* Looks for `name` near the program: in the build tree's link, then in a moved installation. */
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
    if (!path && !is_installation(arena, FEINT_DATADIR))
        path = installed_elsewhere(arena, name);
    return path ? path : arena_format(arena, "%s/%s", FEINT_DATADIR, name);
}

const char *paths_last(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
