#include "record/store.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/file.h"
#include "content/paths.h"

int store_lock(const char *path)
{
    /* Long enough to outwait another process that is listing the files, and locks each briefly. */
    enum { WAIT_MILLISECONDS = 50 };
    return file_lock(path, WAIT_MILLISECONDS);
}

static int newest_first(const void *a, const void *b)
{
    const struct save *left = a, *right = b;
    if (left->changed.tv_sec != right->changed.tv_sec)
        return left->changed.tv_sec < right->changed.tv_sec ? 1 : -1;
    return left->changed.tv_nsec != right->changed.tv_nsec
               ? (left->changed.tv_nsec < right->changed.tv_nsec ? 1 : -1)
               : strcmp(right->path, left->path);
}

struct saves store_list(struct arena *arena, const struct store *store, enum saves_kind kind,
                        bool with_locked)
{
    const char *folder = paths_user(arena, USER_STATE, store->folders[kind]);
    struct dirent **files;
    struct saves saves = {0};
    const int count = scandir(folder, &files, NULL, NULL);
    if (count < 0) {
        broken_add_folder(arena, &saves.broken, folder);
        return saves;
    }
    saves.entries = ARENA_NEW(arena, struct save, count);
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(arena, "%s/%s", folder, files[i]->d_name);
        struct stat status;
        const char *ending = strrchr(files[i]->d_name, '.');
        if (ending && strcmp(ending, store->ending) == 0 &&
            (stat(path, &status) == 0 || lstat(path, &status) == 0) &&
            (with_locked || kind == SAVES_FINISHED || !file_is_locked(path)))
            saves.entries[saves.count++] = (struct save){path, status.st_mtim};
        free(files[i]);
    }
    free(files);
    qsort(saves.entries, (size_t)saves.count, sizeof *saves.entries, newest_first);
    return saves;
}

void store_archive(const struct store *store, const char *path)
{
    struct arena arena = {0};
    const char *folder = paths_user(&arena, USER_STATE, store->folders[SAVES_FINISHED]);
    const char *name = paths_last(path), *target = arena_format(&arena, "%s/%s", folder, name);
    /* If the file cannot be moved it stays among the saves, where it does no harm. */
    file_make_private_parents(target, &(struct error){0});
    for (int copy = 2; !file_move(path, target) && errno == EEXIST; copy++) {
        /* A process that was killed in mid-move leaves the file with both names. */
        if (file_same(path, target)) {
            unlink(path);
            break;
        }
        target = arena_format(&arena, "%s/%d-%s", folder, copy, name);
    }
    arena_free(&arena);
}
