/* Whole files: reading a data file within its limit, and replacing one without risk to the old. */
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

/* To an open file. On failure errno says why. */
bool file_write_all(int file, const char *bytes, size_t size);

/* Whether anything has that name, be it only a link to nothing. */
bool file_exists(const char *path);

/* Whether both lead to one file or folder. */
bool file_same(const char *a, const char *b);

/* To be asked before opening what the user did not name just now: a pipe would wait for ever. */
bool file_is_regular(const char *path, struct error *error);

/* Each makes the folders that lead to `path`: as the umask has it, or for the user alone. */
bool file_make_parents(const char *path, struct error *error);
bool file_make_private_parents(const char *path, struct error *error);

/* Makes the latest change to the name `path`, such as a rename, safe from a power cut. */
void file_sync_name(const char *path);

/* Renames a file, unless something has the new name; errno is then EEXIST. */
bool file_move(const char *from, const char *to);

/* The file, open to read and write, and locked until it is closed. Otherwise -1, and errno is
 * EWOULDBLOCK if another has had it locked for so many milliseconds. */
int file_lock(const char *path, int wait_milliseconds);
bool file_is_locked(const char *path);

/* Fails, and leaves it as it is, if something has that name. */
bool file_create(const char *path, struct bytes bytes, struct error *error);

/* Afterwards the file is all new or all old, whatever happens meanwhile. A link is followed, and
 * permissions are kept. */
bool file_replace(const char *path, struct bytes bytes, struct error *error);
bool file_replace_with(const char *path, const struct bytes *parts, int count, struct error *error);

#endif
