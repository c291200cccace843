/* One thread's state for playing a match's games in turn. It owns a player for each side. */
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

    /* The rest describe the last call of worker_play(). */
    int64_t first, end; /* the games that it began */
    struct match_tally tally;
    struct costs *costs; /* NULL unless the match has costs */
    struct complaint complaint[SEATS];
};

/* The match must have a conduct for each side that is a bot. */
struct worker *worker_new(const struct match *match, const atomic_bool *stop);
void worker_free(struct worker *worker);

/* Replaces player A (side 0) or B (side 1). */
void worker_seat(struct worker *worker, int side, const struct player_spec *spec);

/* Plays the games from `first` up to `end`. If `stop` is set meanwhile, the counts are invalid. */
bool worker_play(struct worker *worker, int64_t first, int64_t end, struct error *error);

/* Deletes the recordings of games that will not count. */
void worker_delete_recordings(const struct match *match, struct game_range games);

/* Fails if that side is a bot that has exited and never answered. `complaint` says how. */
bool worker_bot_started(const struct match *match, int side, const struct complaint *complaint,
                        struct error *error);

#endif
