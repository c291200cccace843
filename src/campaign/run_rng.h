/*
 * A run's random numbers. They depend only on the seed and the position on the road, never on the
 * player's earlier choices, so a road can be shown in advance, and shared.
 */
#ifndef CAMPAIGN_RUN_RNG_H
#define CAMPAIGN_RUN_RNG_H

#include "base/rng.h"

/* These numbers decide which run a seed gives. */
enum run_stream {
    RUN_STREAM_WAYS,
    RUN_STREAM_FOE_KINDS,
    RUN_STREAM_FOE_NAMES,
    RUN_STREAM_LOOK,
    RUN_STREAM_HABITS,
    RUN_STREAM_ARMY_KINDS,
    RUN_STREAM_FIELD,
    RUN_STREAM_OFFERS,
    RUN_STREAM_SOLDIER_NAMES,
    RUN_STREAM_RECRUITS,
    RUN_STREAM_TRAITS,
    RUN_STREAM_FIGHT,
    RUN_STREAM_AUTO, /* the choices of a run that plays itself */
    RUN_STREAM_PATHS,
    RUN_STREAM_EVENTS,
    RUN_STREAM_LESSONS,
    RUN_STREAM_SPARRING
};

struct rng run_rng(uint64_t seed, enum run_stream stream, int number);

/* Shuffles 0 to count - 1 (up to MOST_LISTED), and returns the one at `place`, wrapping round. */
int shuffled_index(struct rng shuffle, int count, int place);

#endif
