#include "lab/tune/spsa.h"
#include "support/test.h"

enum { NUMBERS = 30, PROBES = 32, ROUNDS = 128, GAMES = 8 };

/* A hill of 70% whose top is at `best`, and on which the numbers matter unequally. */
static double chance_at(const double *point, const double *best)
{
    double drop = 0;
    for (int i = 0; i < NUMBERS; i++)
        drop += (i % 5) * (point[i] - best[i]) * (point[i] - best[i]) / 2;
    return 0.7 / (1 + drop);
}

TEST(it_climbs_a_hill_of_thirty_numbers_by_wins_and_losses_alone)
{
    for (int seed = 0; seed < test_size(3, 100); seed++) {
        struct rng rng = {(uint64_t)seed};
        double best[NUMBERS], start[NUMBERS], no_steps[NUMBERS] = {0};
        for (int i = 0; i < NUMBERS; i++) {
            best[i] = 0.2 + 0.006 * rng_below(&rng, 100);
            start[i] = best[i] + (rng_below(&rng, 2) ? 0.2 : -0.2);
        }
        struct spsa spsa;
        spsa_begin(&spsa, NUMBERS, start, no_steps);
        for (int round = 0; round < ROUNDS; round++) {
            struct probe probes[PROBES];
            for (struct probe *probe = probes; probe < probes + PROBES; probe++) {
                spsa_probe(&spsa, &rng, probe);
                probe->gain = 0;
                for (int game = 0; game < 2 * GAMES; game++)
                    if (rng_below(&rng, 1000) < 1000 * chance_at(probe->point[game % 2], best))
                        probe->gain += game % 2 ? -1 : 1;
            }
            spsa_learn(&spsa, probes, PROBES);
        }
        ck_assert_double_lt(chance_at(start, best), 0.35);
        ck_assert_double_gt(chance_at(spsa.best, best), 0.62);
    }
}
