/* The kinds of game that a table plays, each with its trace and its explanations. */
#ifndef LAB_WORKER_GAMES_H
#define LAB_WORKER_GAMES_H

#include "lab/worker.h"
#include "record/recorder.h"

/* One game of a match. */
struct fixture {
    int64_t number;
    struct dice dice;
    int a_seat;
    struct recorder *recorder; /* or NULL */
};

bool table_play_duel(struct table *table, struct fixture fixture, enum verdict *verdict,
                     struct error *error);

enum verdict table_play_skirmish(struct table *table, struct fixture fixture);

#endif
