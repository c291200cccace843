/* Where one thread plays a match's games, one after another. It owns a player for each side. */
#ifndef LAB_MATCH_WORKER_H
#define LAB_MATCH_WORKER_H

#include "lab/match/match.h"

struct worker {
    const struct match *match;
    const atomic_bool *stop;
    struct player player[SEATS]; /* A and B, wherever they sit */
    struct plan_notes notes[SEATS];
    const struct scenario *scenario; /* of the present game, if it is a skirmish */
    struct pathfinder *pathfinder;   /* on its map */
    struct arena field;              /* holds a scenario that was generated */
    FILE *trace, *explain;

    /* Of the games that it last played. */
    int64_t first, end; /* of those that it began */
    struct match_tally tally;
    struct costs *costs; /* or NULL, as the match's */
    struct complaint complaint[SEATS];
};

struct worker *worker_new(const struct match *match, const atomic_bool *stop);
void worker_free(struct worker *worker);

/* Has another play as A (0) or B (1) from now on. */
void worker_seat(struct worker *worker, int side, const struct player_spec *spec);

/* Plays the games from `first` up to `end`. If `stop` is set meanwhile, its counts are worthless.
 */
bool worker_play(struct worker *worker, int64_t first, int64_t end, struct error *error);

/* Removes the recordings of the games that it last played, which are not to count. */
void worker_delete_recordings(const struct worker *worker);

#endif
