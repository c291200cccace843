/*
 * A duel gone over afterwards with the solved table: the chances, the mistakes, the reads and the
 * habits. Each choice is graded against what its maker could see.
 */
#ifndef PLAY_COACH_REVIEW_H
#define PLAY_COACH_REVIEW_H

#include "play/duel_game.h"
#include "solve/solution.h"

enum { REVIEW_MISTAKES = 3, REVIEW_HABITS = 4 };

/* A round from one player's point of view. That player is seat 0 of `before`. */
struct played_round {
    struct duel before;
    struct tell shown; /* by the foe */
    enum action mine;
    bool forced; /* the player was given no other choice */
    bool feinted;
    bool foe_decided; /* it began a task, as `link` tells */
    struct link link;
};

/* The rounds of a duel as they were played. A zeroed history is empty, and is that of seat 0. */
struct history {
    int seat;
    struct played_round *rounds;
    int count, room;
};

/* Adds the round that was just played. */
void history_add(struct history *history, const struct duel_game *game);
void history_free(struct history *history);

/* A sure tell counts if its best answer gains something over ignoring it. The read is made if the
 * player's choice takes at least half of that gain, and is otherwise missed. */
enum read { READ_NONE, READ_MADE, READ_MISSED };

/* Its figures are chances to win, with best play after the round. */
struct grade {
    double blind;        /* as the round began, with nothing shown */
    double best, chosen; /* against what the foe showed */
    enum action better;  /* the choice that is best most often */
    enum read read;
};

/* A choice that was forced, or lost to a stun beforehand, is as good as the best. False for a
 * position too far from any that play can reach. */
bool grade_round(const struct solution *solution, const struct played_round *round,
                 struct grade *grade);

static inline double grade_cost(const struct grade *grade)
{
    return grade->best - grade->chosen;
}

struct mistake {
    int round;
    struct tell shown;
    enum action chosen;
    struct grade grade;
};

struct habit {
    struct link link;
    int times, occasions; /* that the foe used this method; that it began this task */
};

struct review {
    double *chance; /* as each round began, with initiative rolled; to be given to free() */
    struct mistake mistakes[REVIEW_MISTAKES];
    struct habit habits[REVIEW_HABITS];
    int mistake_count, habit_count;
    bool is_estimate; /* its figures come of a search, and not of the solved duel */
    int reads_made, reads_missed, feints;
};

struct review review_of(const struct history *history, const struct solution *solution);

#endif
