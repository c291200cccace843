/* Games on generated fields. The matches are seeded. */
#include "content/generator/generator.h"
#include "support/fixtures.h"

static const struct match_tally *against(const char *opponent, const char *fields, int games)
{
    struct error error;
    struct match match = match_of("commander", opponent, games);
    match.scenario = generator_make_or_load(&test_arena, fields, match.seed, &error);
    ck_assert_msg(match.scenario, "%s", error.text);
    return played(match);
}

/* army/test_even.c shows exactly that the sides are alike. This has the dice as well. */
TEST(between_equal_brains_the_first_side_wins_half_and_few_games_are_drawn)
{
    const struct match_tally *tally = against("commander", GENERATED, test_size(100, 4000));
    const int64_t games = match_games(tally);
    ck_assert_double_eq_tol(share_of(tally->side_wins[0], games), 0.5, test_size(20, 3) / 100.0);
    ck_assert_double_lt(share_of(tally->games[POINTS_DRAW], games), 0.05);
}

TEST(the_task_trees_win_games)
{
    ck_assert_double_gt(
        match_score(against("commander:task_tree=off", GENERATED, test_size(600, 2000))), 0.6);
}
