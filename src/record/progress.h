/*
 * What a player has achieved. The file is a line of JSON for each result and is only ever added to,
 * so two games at once cannot overwrite each other, and a torn line costs only itself.
 */
#ifndef RECORD_PROGRESS_H
#define RECORD_PROGRESS_H

#include "base/error.h"
#include "base/memory.h"

enum contest { CONTEST_TUTORIAL, CONTEST_BOUT, CONTEST_SKIRMISH };

struct record {
    int played, won;
    int best; /* the fewest rounds in which it was won, or 0 */
};

/* A zeroed set is empty. It lives in the arena. */
struct records {
    struct records_entry {
        enum contest contest;
        const char *name;
        bool won;
        int rounds;
    } * entries;
    int count;
};

struct records records_read(struct arena *arena);
struct record records_find(const struct records *records, enum contest contest, const char *name);

bool records_add(enum contest contest, const char *name, bool won, int rounds, struct error *error);

#endif
