#include "record/shelf.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/file.h"
#include "content/paths.h"

int shelf_claim(const char *path, int flags)
{
    const int file = open(path, flags | O_CLOEXEC);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return file;
    close(file);
    errno = EWOULDBLOCK;
    return -1;
}

static bool is_in_play(const char *path)
{
    if (!file_is_regular(path, &(struct error){0}))
        return false;
    const int file = shelf_claim(path, O_RDONLY);
    return file < 0 ? errno == EWOULDBLOCK : close(file) != 0;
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

struct saves shelf_list(struct arena *arena, const struct shelf *shelf, enum saves_kind kind)
{
    const char *folder = paths_user(arena, USER_STATE, shelf->folders[kind]);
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
        if (ending && strcmp(ending, shelf->ending) == 0 &&
            (stat(path, &status) == 0 || lstat(path, &status) == 0) &&
            (kind == SAVES_FINISHED || !is_in_play(path)))
            saves.entries[saves.count++] = (struct save){path, status.st_mtim};
        free(files[i]);
    }
    free(files);
    qsort(saves.entries, (size_t)saves.count, sizeof *saves.entries, newest_first);
    return saves;
}

void shelf_put_away(const struct shelf *shelf, const char *path)
{
    struct arena arena = {0};
    struct error error;
    const char *folder = paths_user(&arena, USER_STATE, shelf->folders[SAVES_FINISHED]);
    const char *name = paths_last(path), *target = arena_format(&arena, "%s/%s", folder, name);
    for (int copy = 2; file_exists(target); copy++)
        target = arena_format(&arena, "%s/%d-%s", folder, copy, name);
    /* If it cannot move it stays among the saves, where it does no harm. */
    if (file_make_private_parents(target, &error))
        rename(path, target);
    arena_free(&arena);
}
