/*
 * Whole runs of the campaign, played without a screen on any number of threads with one result.
 *
 * Each seed is played twice, taking ways and rewards by lot. The first run always takes a reward,
 * and is the one that is counted. The second is as likely to take none as any one on offer, and so
 * shows what each reward is worth.
 */
#ifndef LAB_RUNS_RUNS_H
#define LAB_RUNS_RUNS_H

#include "base/heartbeat.h"
#include "campaign/run_flow.h"

struct runs {
    const struct campaign *campaign;
    struct own_players own_players;
    const struct solution *solution; /* if the duellist needs one */
    uint64_t seed;                   /* of the first; the others count on from it */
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

/* The next move of a run that is not over. A fight is played out to find it. */
struct move runs_next_move(const struct runs *runs, struct run_session *session, bool may_decline);

/* Adds to the tally. False on an error in the campaign, or if the heartbeat stops it. */
bool runs_play(const struct runs *runs, struct runs_tally *tally, struct error *error);

#endif
