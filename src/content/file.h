/* Reads, locks, moves and safely replaces whole files. */
#ifndef CONTENT_FILE_H
#define CONTENT_FILE_H

#include "base/error.h"
#include "base/memory.h"

enum { FILE_MOST_BYTES = 4 * 1024 * 1024 };

struct bytes {
    const char *data; /* followed by a NUL */
    size_t size;
};

bool file_read(struct arena *arena, const char *path, struct bytes *bytes, struct error *error);

/* Writes to an open file. On failure errno says why. */
bool file_write_all(int file, const char *bytes, size_t size);

/* Whether anything has that name, even a dangling link. */
bool file_exists(const char *path);

/* Whether both lead to one file or folder. */
bool file_same(const char *a, const char *b);

/* Call this before opening a file that the user did not just name: a pipe would block for ever. */
bool file_is_regular(const char *path, struct error *error);

/* Each makes the folders that lead to `path`: with the umask's permissions, or private ones. */
bool file_make_parents(const char *path, struct error *error);
bool file_make_private_parents(const char *path, struct error *error);

/* Makes the latest change to the name `path`, such as a rename, safe from a power cut. */
void file_sync_name(const char *path);

/* Renames a file, unless something has the new name; errno is then EEXIST. */
bool file_move(const char *from, const char *to);

/* Returns the file, open to read and write, and locked until it is closed. Otherwise returns -1;
 * errno is EWOULDBLOCK if the file stayed locked elsewhere for the whole wait. */
int file_lock(const char *path, int wait_milliseconds);
bool file_is_locked(const char *path);

/* Fails, without overwriting, if something has that name. */
bool file_create(const char *path, struct bytes bytes, struct error *error);

/* Replaces a file atomically. A link is followed, and permissions are kept. */
bool file_replace(const char *path, struct bytes bytes, struct error *error);
bool file_replace_with(const char *path, const struct bytes *parts, int count, struct error *error);

#endif
