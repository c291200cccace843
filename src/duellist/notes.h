/* What a duellist remembers of its foe: its last action on each occasion, and how many in a row. */
#ifndef DUELLIST_NOTES_H
#define DUELLIST_NOTES_H

#include "duel/duel.h"

/* An occasion is whether each fighter is charged: 1 for the duellist, plus 2 for its foe. */
enum { OCCASIONS = 4, LONGEST_RUN = 9 };

/* Zeroed notes are blank. */
struct foe_notes {
    struct noted_answer {
        enum action action;
        int run; /* times in a row, up to LONGEST_RUN */
    } on[OCCASIONS];
};

/* The duellist is seat 0 of `view`, which is the position before the choices. */
int notes_occasion(const struct duel *view);
void notes_add(struct foe_notes *notes, const struct duel *view, enum action theirs);

/* The answer that the foe has given `run` times in a row and may give now; or ACTION_NONE. */
enum action notes_expect(const struct foe_notes *notes, const struct duel *view, int run);

#endif
