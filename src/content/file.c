#include "content/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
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

void file_sync_name(const char *path)
{
    char copy[PATH_MAX];
    TEXT_FORMAT(copy, "%s", path);
    const int folder = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool file_move(const char *from, const char *to)
{
    /* Unlike rename(), link() replaces nothing; but not every file system has it. */
    const bool is_linked = link(from, to) == 0;
    if (!is_linked && file_exists(to)) {
        errno = EEXIST;
        return false;
    }
    if (!is_linked && rename(from, to) != 0)
        return false;
    file_sync_name(to);
    if (is_linked)
        unlink(from);
    file_sync_name(from);
    return true;
}

static bool has_name(int file, const char *path)
{
    struct stat held, named;
    return fstat(file, &held) == 0 && stat(path, &named) == 0 && held.st_dev == named.st_dev &&
           held.st_ino == named.st_ino;
}

int file_lock(const char *path, int wait_milliseconds)
{
    for (int waited = 0; waited <= wait_milliseconds; waited++) {
        const int file = open(path, O_RDWR | O_CLOEXEC);
        if (file < 0)
            return -1;
        /* Whoever had the lock last may have moved or replaced the file since it was opened. */
        if ((flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && has_name(file, path))
            return file;
        close(file);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    errno = EWOULDBLOCK;
    return -1;
}

bool file_is_locked(const char *path)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool is_locked = flock(file, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return is_locked;
}

static bool make_parents(const char *path, mode_t mode, struct error *error)
{
    char folder[PATH_MAX];
    TEXT_FORMAT(folder, "%s", path);
    for (char *slash = strchr(folder, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (folder[0] && mkdir(folder, mode) == 0)
            file_sync_name(folder);
        else if (folder[0] && errno != EEXIST)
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

static bool replace(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return false;
    file_sync_name(to);
    return true;
}

/* Writes a temporary file beside the target, and has `publish` rename it once it is complete. */
static bool write_whole(const char *path, const struct bytes *parts, int count,
                        bool (*publish)(const char *from, const char *to), struct error *error)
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
    ok = ok && fflush(file) == 0 && fsync(fileno(file)) == 0 && publish(draft, target);
    if (!ok) {
        error_format(error, "%s: cannot write it: %s", path, strerror(errno));
        unlink(draft);
    }
    if (file)
        fclose(file);
    return ok;
}

bool file_create(const char *path, struct bytes bytes, struct error *error)
{
    return write_whole(path, &bytes, 1, file_move, error);
}

bool file_replace(const char *path, struct bytes bytes, struct error *error)
{
    return file_replace_with(path, &bytes, 1, error);
}

bool file_replace_with(const char *path, const struct bytes *parts, int count, struct error *error)
{
    return write_whole(path, parts, count, replace, error);
}
