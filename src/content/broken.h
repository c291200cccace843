/* Files that were left out because they could not be read, kept so that the user can be told why.
 */
#ifndef CONTENT_BROKEN_H
#define CONTENT_BROKEN_H

#include "base/error.h"
#include "base/memory.h"

struct broken_file {
    const char *name; /* the last part of its path */
    const char *why;  /* the whole error, with its place */
};

/* Of the name and the error, which may lie in another file that this one extends. */
#define BROKEN_FORMAT "%s is broken: %s"

/* A zeroed list is empty. It lives in the arena. */
struct broken_files {
    struct broken_file *files;
    int count, room;
};

void broken_add(struct arena *arena, struct broken_files *broken, const char *path,
                const struct error *error);

/* For a folder that could not be read, as errno says. One that is not there is merely empty. */
void broken_add_folder(struct arena *arena, struct broken_files *broken, const char *folder);

struct broken_files broken_join(struct arena *arena, struct broken_files first,
                                struct broken_files second);

#endif
