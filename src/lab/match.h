/*
 * A match: many games between entrants A and B. Games come in pairs that share their dice, with the
 * seats changed over, so that luck mostly cancels. Every game starts with empty networks.
 */
#ifndef LAB_MATCH_H
#define LAB_MATCH_H

#include <stdio.h>

#include "game/player.h"

/* What A took from one game, in half points. */
enum points { POINTS_LOSS, POINTS_DRAW, POINTS_WIN, GAME_OUTCOMES };

enum { PAIR_OUTCOMES = 2 * POINTS_WIN + 1 };

struct match {
    const struct entrant *entrant[SEATS];
    struct settings settings; /* for the rules */
    uint64_t seed;
    int64_t first_game, games;
    FILE *trace, *explain; /* or NULL */
};

struct match_tally {
    int64_t games[GAME_OUTCOMES];
    int64_t pairs[PAIR_OUTCOMES];
    int64_t rounds, turns;
    struct player_tally player[SEATS];
};

struct match_result {
    struct match_tally tally;
    double seconds;
};

bool match_play(const struct match *match, struct match_result *result, struct error *error);

int64_t match_games(const struct match_tally *tally);

/* A's share of the points, with a draw as half a win. */
double match_score(const struct match_tally *tally);

#endif
