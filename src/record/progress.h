/*
 * What a player has achieved. The file has a line of JSON for each result and is only appended to,
 * so two games at once cannot overwrite each other, and a half-written line spoils no other.
 */
#ifndef RECORD_PROGRESS_H
#define RECORD_PROGRESS_H

#include "content/broken.h"
#include "record/aid.h"

/* The last two are of the campaign: a duel with a kind of foe, and a plan that one was seen to
 * play. */
enum contest { CONTEST_TUTORIAL, CONTEST_BOUT, CONTEST_SKIRMISH, CONTEST_FOE, CONTEST_PLAN };

struct score {
    int played, won;
    int best;       /* the fewest rounds in which it was won unaided, or 0 */
    int aided;      /* wins with aid */
    struct aid aid; /* in the latest aided win */
};

/* Zeroed, it is empty. It lives in the arena. */
struct progress {
    struct progress_entry {
        enum contest contest;
        const char *name;
        bool won;
        int rounds;
        const char *opponent; /* in a skirmish, or whose plan it is; NULL if it is not known */
        struct aid aid;
    } * entries;
    int count;
    struct broken_files broken; /* the file, or the first line of it that is damaged */
};

struct progress progress_read(struct arena *arena);
struct score progress_find(const struct progress *progress, enum contest contest, const char *name);

/* Returns the score in a scenario, counting only games known to be against this opponent. */
struct score progress_against(const struct progress *progress, const char *scenario,
                              const char *opponent);

bool progress_add(struct progress_entry result, struct error *error);

#endif
