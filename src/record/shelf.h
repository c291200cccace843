/*
 * Two folders of the user's state, for files of one kind: those under way, and those
 * that are over.
 */
#ifndef RECORD_SHELF_H
#define RECORD_SHELF_H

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

struct shelf {
    const char *folders[SAVES_FINISHED + 1], *ending;
};

/* The newest first. None is read, so any may be broken. The second leaves out any that is being
 * played. */
struct saves shelf_list_all(struct arena *arena, const struct shelf *shelf, enum saves_kind kind);
struct saves shelf_list(struct arena *arena, const struct shelf *shelf, enum saves_kind kind);

/* The file, open and locked; or -1, with EWOULDBLOCK if another has it. */
int shelf_claim(const char *path);

/* Moves a file that the caller has claimed among the finished, under a name that none of them has.
 */
void shelf_put_away(const struct shelf *shelf, const char *path);

#endif
