/*
 * Two folders of the user's state, for files of one kind: those under way, and those
 * that are over.
 */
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

/* The newest first. None is read, so any may be broken. The second leaves out any that is being
 * played. */
struct saves store_list(struct arena *arena, const struct store *store, enum saves_kind kind,
                        bool with_locked);

/* The file, open and locked; or -1, with EWOULDBLOCK if another has it. */
int store_lock(const char *path);

/* Moves a file that the caller has claimed among the finished, under a name that none of them has.
 */
void store_archive(const struct store *store, const char *path);

#endif
