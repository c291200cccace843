/*
 * Plays whole campaign runs without a screen. The result is the same on any number of threads.
 *
 * To weigh rewards, each seed is played twice. The first run is the one that is counted. The second
 * may also take no prize, as one more equal choice, and so shows what each is worth.
 */
#ifndef LAB_RUNS_RUNS_H
#define LAB_RUNS_RUNS_H

#include "base/heartbeat.h"
#include "campaign/run_flow.h"
#include "lab/runs/picks.h"

enum { LONG_DUEL_ROUNDS = 8 };

struct runs {
    const struct campaign *campaign;
    struct own_players own_players;
    const struct solution *solution; /* if the duellist needs one */
    uint64_t seed;                   /* of the first run; the others count on from it */
    int64_t count;
    int tier, jobs;
    const struct hero *hero; /* or NULL, to draw one for each run */
    enum picks picks;
    bool weighs_rewards; /* otherwise there are no second runs */
    struct heartbeat heartbeat;
};

struct win_count {
    int64_t runs, won;
};

struct foe_tally {
    struct win_count duels;
    int64_t rounds, hp_lost;
};

/* All int64_t, so that tallies can be summed as arrays. */
struct runs_tally {
    struct win_count all, heroes[MOST_OFFERS];
    int64_t ended[MOST_STOPS];
    struct win_count stops[MOST_STOPS]; /* one with no fight counts as won */
    struct win_count fights[FIGHTS];
    int64_t fights_begun_hurt;              /* below three quarters of full health */
    struct foe_tally foes[MOST_LISTED + 1]; /* by kind, with the rival after the others */

    /* Of the runs that were won. */
    int64_t rounds[FIGHTS], soldiers_lost, feints;
    int64_t last_duel_rounds, long_last_duels;
    int64_t met_a_kind_twice;
    int64_t held[MOST_REWARDS];

    /* Of second runs, by the stop. */
    struct win_count declined[MOST_STOPS];
    struct win_count taken[MOST_REWARDS][MOST_STOPS];
};

/* Returns the next move of an unfinished run. For a fight, it plays the fight to its end. */
struct move runs_next_move(const struct runs *runs, struct run_session *session, enum picks picks);

/* Adds to the tally. Returns false on an error in the campaign, or if the heartbeat stops it. */
bool runs_play(const struct runs *runs, struct runs_tally *tally, struct error *error);

#endif
