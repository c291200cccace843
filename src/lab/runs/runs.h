/*
 * Plays whole campaign runs without a screen. The result is the same on any number of threads.
 *
 * Each seed is played twice, choosing ways and rewards at random. The first run always takes a
 * reward, and is the one that is counted. The second may also take none, as one more equal choice,
 * and so shows what each reward is worth.
 */
#ifndef LAB_RUNS_RUNS_H
#define LAB_RUNS_RUNS_H

#include "base/heartbeat.h"
#include "campaign/run_flow.h"

struct runs {
    const struct campaign *campaign;
    struct own_players own_players;
    const struct solution *solution; /* if the duellist needs one */
    uint64_t seed;                   /* of the first run; the others count on from it */
    int64_t count;
    int tier, jobs;
    bool weighs_rewards; /* otherwise there are no second runs */
    struct heartbeat heartbeat;
};

struct win_count {
    int64_t runs, won;
};

/* All int64_t, so that tallies can be summed as arrays. */
struct runs_tally {
    struct win_count all;
    int64_t ended[MOST_STOPS];
    struct win_count fights[MOST_STOPS];
    int64_t rounds[FIGHTS]; /* of the runs that were won */
    int64_t soldiers_lost;

    /* Of second runs, by the stop. */
    struct win_count declined[MOST_STOPS];
    struct win_count taken[MOST_REWARDS][MOST_STOPS];
};

/* Returns the next move of an unfinished run. For a fight, it plays the fight to its end. */
struct move runs_next_move(const struct runs *runs, struct run_session *session, bool may_decline);

/* Adds to the tally. Returns false on an error in the campaign, or if the heartbeat stops it. */
bool runs_play(const struct runs *runs, struct runs_tally *tally, struct error *error);

#endif
