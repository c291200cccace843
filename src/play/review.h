/* A duel gone over afterwards with the solved table: the chances, the mistakes, and the habits. */
#ifndef PLAY_REVIEW_H
#define PLAY_REVIEW_H

#include "play/duel_game.h"
#include "solve/solution.h"

enum { REVIEW_MISTAKES = 3, REVIEW_HABITS = 4 };

/* The rounds of a duel as they were played. A zeroed history is empty. */
struct history {
    struct played_round {
        struct duel before;
        enum action mine;
        bool foe_decided; /* it began a task, as `link` tells */
        struct link link;
    } * rounds;
    int count, room;
};

/* Adds the round that was just played. Seat 0 is the one under review. */
void history_add(struct history *history, const struct duel_game *game);
void history_free(struct history *history);

struct mistake {
    int round;
    enum action chosen, better; /* the second is the one that best play takes most often */
    double cost;                /* in chance to win, against best play */
};

struct habit {
    struct link link;
    int times, occasions; /* that it answered its task like this, and at all */
};

struct review {
    double *chance; /* as each round began, with initiative rolled; to be given to free() */
    struct mistake mistakes[REVIEW_MISTAKES];
    struct habit habits[REVIEW_HABITS];
    int mistake_count, habit_count;
};

struct review review_of(const struct history *history, const struct solution *solution);

#endif
