#include "content/file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/inputs.h"

bool file_read(struct arena *arena, const char *path, struct bytes *bytes, struct error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "%s: cannot open it: %s", path, strerror(errno));
    inputs_note(file);

    /* A pipe has no size to ask for, so read until it ends or has gone past the limit. */
    char *buffer = NULL;
    size_t size = 0;
    for (int room = 0; size == (size_t)room && size <= FILE_MOST_BYTES;) {
        GROW(buffer, room, room);
        size += fread(buffer + size, 1, (size_t)room - size, file);
    }
    bool ok = !ferror(file) || error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    fclose(file);
    if (ok && size > FILE_MOST_BYTES)
        ok = error_set(error, "%s: too large; the limit for a data file is 4 MiB", path);
    if (ok)
        *bytes = (struct bytes){memcpy(arena_new(arena, size + 1, 1), buffer, size), size};
    free(buffer);
    return ok;
}

bool file_write_all(int file, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(file, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool file_exists(const char *path)
{
    return lstat(path, &(struct stat){0}) == 0;
}

bool file_same(const char *a, const char *b)
{
    struct stat one, other;
    return stat(a, &one) == 0 && stat(b, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

bool file_is_regular(const char *path, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        const int cause = errno;
        return error_set(error, "%s: cannot open it: %s", path,
                         cause == ENOENT && file_exists(path) ? "it is a link to nothing"
                                                              : strerror(cause));
    }
    return S_ISREG(status.st_mode) ||
           error_set(error, "%s: this is %s; expected a file", path,
                     S_ISDIR(status.st_mode)    ? "a folder"
                     : S_ISFIFO(status.st_mode) ? "a pipe"
                                                : "a device or a socket");
}

static bool make_parents(const char *path, mode_t mode, struct error *error)
{
    char folder[PATH_MAX];
    TEXT_FORMAT(folder, "%s", path);
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (folder[0] && mkdir(folder, mode) != 0 && errno != EEXIST)
            return error_set(error, "%s: cannot make the folder: %s", folder, strerror(errno));
        *slash = '/';
    }
    return true;
}

bool file_make_parents(const char *path, struct error *error)
{
    return make_parents(path, 0777, error);
}

bool file_make_private_parents(const char *path, struct error *error)
{
    return make_parents(path, 0700, error);
}

bool file_replace(const char *path, struct bytes bytes, struct error *error)
{
    return file_replace_with(path, &bytes, 1, error);
}

bool file_replace_with(const char *path, const struct bytes *parts, int count, struct error *error)
{
    char target[PATH_MAX], draft[PATH_MAX + 32];
    if (!file_make_parents(path, error))
        return false;
    if (!realpath(path, target))
        TEXT_FORMAT(target, "%s", path);
    TEXT_FORMAT(draft, "%s.%ld.new", target, (long)getpid());

    struct stat old;
    const bool existed = stat(target, &old) == 0;
    FILE *file = existed && access(target, W_OK) != 0 ? NULL : fopen(draft, "wb");
    bool ok = file && (!existed || fchmod(fileno(file), old.st_mode & 07777) == 0);
    for (int i = 0; ok && i < count; i++)
        ok = fwrite(parts[i].data, 1, parts[i].size, file) == parts[i].size;
    ok = ok && fflush(file) == 0 && fsync(fileno(file)) == 0 && rename(draft, target) == 0;
    if (!ok) {
        error_format(error, "%s: cannot write it: %s", path, strerror(errno));
        unlink(draft);
    }
    if (file)
        fclose(file);
    return ok;
}
