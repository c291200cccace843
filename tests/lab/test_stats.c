#include <math.h>

#include "lab/stats/ratings.h"
#include "lab/stats/stats.h"
#include "support/fixtures.h"

TEST(three_wins_in_four_are_191_elo)
{
    const struct estimate estimate = stats_estimate(&(struct outcomes){3, {100, 0, 300}});
    ck_assert_double_eq_tol(estimate.elo, 190.849, 0.001);
    ck_assert_double_eq_tol(estimate.score_error, 1.959964 * sqrt(0.75 * 0.25 / 400), 1e-9);
    ck_assert(estimate.elo_low < estimate.elo && estimate.elo < estimate.elo_high);
}

TEST(without_draws_the_ratio_is_that_of_a_coin)
{
    const double chance = 1 / (1 + pow(10, -20.0 / 400));
    const double exact = 600 * log(2 * chance) + 400 * log(2 * (1 - chance));
    ck_assert_double_eq_tol(stats_llr(&(struct outcomes){2, {400, 600}}, (struct sprt){0, 20}),
                            exact, 1e-6);
}

TEST(a_lopsided_match_gives_a_modest_ratio)
{
    const double llr = stats_llr(&(struct outcomes){3, {0, 1, 99}}, (struct sprt){0, 5});
    ck_assert_double_eq_tol(llr, 1.43, 0.02);
}

TEST(ratings_recover_the_strengths_that_made_the_scores)
{
    static const double truth[] = {300, 0, -100, -200};
    static struct crosstable table = {.players = 4};
    for (int a = 0; a < 4; a++) {
        for (int b = 0; b < 4; b++) {
            table.games[a][b] = a == b ? 0 : 1e6;
            table.points[a][b] = table.games[a][b] / (1 + pow(10, (truth[b] - truth[a]) / 400));
        }
    }
    struct rating ratings[4];
    ratings_fit(&table, ratings);
    for (int i = 0; i < 4; i++)
        ck_assert_double_eq_tol(ratings[i].elo, truth[i], 0.01);
}

TEST(a_player_who_wins_everything_has_a_finite_rating)
{
    static const struct crosstable table = {2, {{0, 100}, {100, 0}}, {{0, 100}, {0, 0}}};
    struct rating ratings[2];
    ratings_fit(&table, ratings);
    ck_assert_double_eq_tol(ratings[0].elo, 200 * log10(100.5 / 0.5), 0.01);
    ck_assert(isfinite(ratings[0].error));
}
