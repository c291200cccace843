/* The state of a saved game or a replay, for showing in a list. */
#ifndef RECORD_SAVE_PREVIEW_H
#define RECORD_SAVE_PREVIEW_H

#include "record/session.h"

/* A battle of more commands than this would hold up a menu, and is not played back. */
enum { SAVE_PREVIEW_MOST_ENTRIES = 4000 };

struct save_preview {
    struct session *session; /* for the caller to free; NULL if the file cannot be played */
    enum verdict verdict;
    int round; /* the last that was begun; 0 if it was not played back */
    struct aid aid;
    const struct view *view; /* of a played-back battle; if unfinished, only what its player saw */
};

struct save_preview save_preview_of(const char *path, struct error *error);

#endif
