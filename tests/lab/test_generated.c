/* Games on generated fields. The matches are seeded. */
#include "content/generator/generator.h"
#include "support/field.h"

static const struct match_tally *against(const char *opponent, const char *fields, int games)
{
    struct error error;
    struct match match = match_of("commander", opponent, games);
    match.scenario = generator_make_or_load(&test_arena, fields, match.seed, &error);
    ck_assert_msg(match.scenario, "%s", error.text);
    return played(match);
}

/* army/test_even.c shows exactly that the sides are alike. This has the dice as well, whose
 * favour is worth too little for a quick match to show. */
LONG_TEST(between_equal_brains_the_first_side_wins_half_and_few_games_are_drawn)
{
    const struct match_tally *tally = against("commander", GENERATED, 4000);
    const int64_t games = match_games(tally);
    ck_assert_double_eq_tol(share_of(tally->side_wins[0], games), 0.5, 0.03);
    ck_assert_double_lt(share_of(tally->games[POINTS_DRAW], games), 0.05);
}

TEST(of_two_equal_units_each_goes_first_in_half_the_rounds)
{
    enum { GAMES = 40, ROUNDS = 25 };
    const struct scenario *scenario = scenario_of("size: [9, 3]\nsides:\n- squads: {name: A, at: "
                                                  "[1, 1], units: {soldier: 1}}\n- mirror: true\n");
    int first = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        struct skirmish_game *game = field_of(scenario, "commander", "commander", seed);
        for (int round = 0; round < ROUNDS; round++) {
            field_skip_rounds(game, 1);
            first += game->battle.queue[0] == 0;
        }
    }
    ck_assert_double_eq_tol(share_of(first, GAMES * ROUNDS), 0.5, 0.05);
}

TEST(the_task_trees_win_games)
{
    ck_assert_double_gt(
        match_score(against("commander:task_tree=off", GENERATED, test_size(600, 2000))), 0.6);
}
