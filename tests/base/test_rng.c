#include "base/rng.h"
#include "support/test.h"

TEST(the_generator_is_splitmix64)
{
    struct rng rng = {0};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(seed_game_round_and_stream_each_change_the_dice)
{
    uint64_t drawn[16];
    for (int i = 0; i < 16; i++) {
        struct rng rng = dice_stream(dice_for(i & 1, i >> 1 & 1), i >> 2 & 1, i >> 3);
        drawn[i] = rng_next(&rng);
        for (int j = 0; j < i; j++)
            ck_assert_uint_ne(drawn[i], drawn[j]);
    }
}

TEST(weighted_draws_follow_their_weights)
{
    const double weights[] = {0, 3, 0, 1, 0};
    int counts[5] = {0};
    struct rng rng = {7};
    for (int i = 0; i < 8000; i++)
        counts[rng_weighted(&rng, weights, 5)]++;
    ck_assert_int_eq(counts[0] + counts[2] + counts[4], 0);
    ck_assert_int_lt(abs(counts[1] - 6000), 150);
}
