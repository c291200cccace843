/* Files that were skipped because they could not be read, kept to tell the user why. */
#ifndef CONTENT_BROKEN_H
#define CONTENT_BROKEN_H

#include "base/error.h"
#include "base/memory.h"

struct broken_file {
    const char *name; /* the last part of its path */
    const char *why;  /* the whole error, with its place */
};

/* Takes the name and the error, which may be in another file that this one extends. */
#define BROKEN_FORMAT "%s is broken: %s"

/* A zeroed list is empty. It lives in the arena. */
struct broken_files {
    struct broken_file *files;
    int count, room;
};

void broken_add(struct arena *arena, struct broken_files *broken, const char *path,
                const struct error *error);

/* Adds a folder that could not be read, with errno's reason. A missing folder is not added. */
void broken_add_folder(struct arena *arena, struct broken_files *broken, const char *folder);

struct broken_files broken_join(struct arena *arena, struct broken_files first,
                                struct broken_files second);

#endif
