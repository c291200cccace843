/* A pair of folders in the user's state, for unfinished and finished files of one kind. */
#ifndef RECORD_STORE_H
#define RECORD_STORE_H

#include <time.h>

#include "content/broken.h"

enum saves_kind { SAVES_UNFINISHED, SAVES_FINISHED };

struct save {
    const char *path;
    struct timespec changed;
};

struct saves {
    struct save *entries;
    int count;
    struct broken_files broken; /* their folder, if it cannot be read */
};

struct store {
    const char *folders[SAVES_FINISHED + 1], *ending;
};

/* Lists files, newest first. None is read, so any may be broken. Unless `with_locked` is set,
 * unfinished files that are being played are left out. */
struct saves store_list(struct arena *arena, const struct store *store, enum saves_kind kind,
                        bool with_locked);

/* Returns the file, open and locked; or -1, with EWOULDBLOCK if it is locked elsewhere. */
int store_lock(const char *path);

/* Moves a file that the caller has locked to the finished folder, renaming it if need be. */
void store_archive(const struct store *store, const char *path);

#endif
