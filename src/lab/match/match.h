/*
 * A match: many games between players A and B. Games come in pairs that share their dice, with the
 * seats changed over, so that luck mostly cancels. Players remember nothing from one bout to the
 * next, so a bout depends on the seed and its number alone, and any thread or machine can play it.
 *
 * A bout is usually one game. Longer ones come in pairs too, game for game. Their games depend on
 * each other, so the pair of bouts is what is dealt to threads and shards, and what statistics
 * count.
 */
#ifndef LAB_MATCH_MATCH_H
#define LAB_MATCH_MATCH_H

#include <stdio.h>

#include "base/heartbeat.h"
#include "base/threads.h"
#include "content/scenario/scenario.h"
#include "lab/stats/stats.h"
#include "play/coach/oracle.h"
#include "play/players/player.h"

/* A's score in one game, in half points. */
enum points { POINTS_LOSS, POINTS_DRAW, POINTS_WIN, GAME_OUTCOMES };

enum { PAIR_OUTCOMES = 2 * POINTS_WIN + 1, LONGEST_BOUT = 100 };

_Static_assert(2 * POINTS_WIN * LONGEST_BOUT < MOST_OUTCOMES, "a pair of bouts is one outcome");

/* Part `index`, from 1, of a match split into `count` ranges of pairs. Zeroed, it is all. */
struct shard {
    int index, count;
};

/* The starts that may fail, after the first, before a bot that has never answered is given up. */
enum { SPARE_STARTS = 9 };

struct costs;
struct match_result;

/* Saves a match's progress, so that it can be taken up again. */
struct checkpoint {
    /* Called often, with the result of all the games up to some point. A failure fails the match.
     */
    bool (*keep)(void *context, const struct match_result *so_far, struct error *error);
    void *context;
};

struct match {
    const struct player_spec *spec[SEATS];
    struct settings settings; /* for the rules */
    uint64_t seed;
    int64_t first_game, games;
    int bout;         /* duels in a row through which players remember; 0 is taken as 1 */
    bool keeps_seats; /* A takes the first seat in every game, and each game has its own dice */
    const struct scenario *scenario; /* NULL for duels */
    struct oracle *oracle;           /* asked only if match_needs_solution() */
    struct shard shard;
    const struct sprt *sprt;        /* or NULL */
    int jobs;                       /* 0 is taken as 1 */
    int bot_timeout;                /* in milliseconds; 0 is the usual */
    FILE *trace, *explain;          /* or NULL */
    const char *record;             /* a folder for a recording of each game, or NULL */
    struct costs *costs;            /* a review adds each choice's cost here; or NULL */
    struct conduct *conduct[SEATS]; /* to carry what is known of a bot between matches; or NULL */
    struct checkpoint checkpoint;
    const struct match_result *resumed; /* what a checkpoint was given, to go on from; or NULL */
    struct heartbeat heartbeat;
    const atomic_bool *interruption; /* once it is set no more games count; or NULL */
};

struct match_tally {
    int64_t games[GAME_OUTCOMES];
    int64_t pairs[PAIR_OUTCOMES];
    int64_t bout_pairs[MOST_OUTCOMES]; /* by A's half points, like the two above */
    int64_t rounds, turns;
    int64_t at_limit; /* games that ran to the round limit */
    struct player_tally player[SEATS];
    int64_t unplayed[SEATS]; /* the forfeits of a bot that had been dropped */

    /* Of skirmishes. */
    int64_t side_wins[SIDES], endings[COUNT_OF(ending_names)];
    int64_t tasks[SEATS][SIDES][MOST_SQUAD_TASKS]; /* times given, by player, side and task */
};

/* A player's earliest forfeit. Its text is empty if there was none. */
struct complaint {
    int64_t game;
    struct error why;
};

struct match_result {
    struct match_tally tally;
    struct complaint complaint[SEATS];
    bool interrupted; /* the tally then holds the pairs that were finished */
    double seconds;
};

/* The games from `first` up to `end`. */
struct game_range {
    int64_t first, end;
};

static inline int match_bout(const struct match *match)
{
    return max_int(match->bout, 1);
}

/* Returns the results by pair of bouts, which is what the statistics count. */
struct outcomes match_outcomes(const struct match *match, const struct match_tally *tally);

/* Returns the games to be played: all of them, or those of the match's shard. */
struct game_range match_range(const struct match *match);

/* The name of a game's recording within the match's folder. */
enum { MATCH_NAME_SIZE = 40 };
static inline void match_name_recording(int64_t number, char name[MATCH_NAME_SIZE])
{
    text_format(name, MATCH_NAME_SIZE, "game-%06lld.feint", (long long)number);
}

bool match_needs_solution(const struct match *match);

bool match_play(const struct match *match, struct match_result *result, struct error *error);

int64_t match_games(const struct match_tally *tally);

#endif
