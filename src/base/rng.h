/*
 * Random numbers. Every draw derives from (seed, game, round, stream), never from earlier rounds,
 * so any game can be played alone, on any thread, and no user of dice can disturb another. The
 * generator is SplitMix64. Draw once in a statement: C leaves the order of arguments open.
 */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stdint.h>

#include "base/linkage.h"

C_LINKAGE_BEGIN

/* The key from which all the random streams of one game derive. */
struct dice {
    uint64_t key;
};

/* One stream of one round. */
struct rng {
    uint64_t state;
};

/* Changing these numbers changes the game that a seed gives. */
enum stream {
    STREAM_INITIATIVE = 0,
    STREAM_MIND = 2 /* plus the number of the seat or unit */
};

static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return rng_mix(rng->state);
}

static inline struct dice dice_for(uint64_t seed, uint64_t game)
{
    struct rng rng = {seed};
    rng.state = rng_next(&rng) + game;
    return (struct dice){rng_next(&rng)};
}

static inline struct rng dice_stream(struct dice dice, int round, int stream)
{
    return (struct rng){rng_mix(dice.key ^ ((uint64_t)round << 32 | (uint64_t)stream))};
}

/* From 0 to bound - 1. */
static inline int rng_below(struct rng *rng, int bound)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

/* Returns an index drawn in proportion to `weights`, at least one of which must be above 0. */
int rng_weighted(struct rng *rng, const double *weights, int count);

C_LINKAGE_END

#endif
