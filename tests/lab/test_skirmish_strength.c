/* What the layers of command, and the scenarios, promise. The matches are seeded. */
#include "support/field.h"

#define GAMES test_size(60, 400)

static const char *const symmetric[] = {"crossroads", "ford", "regicide"};

static const struct match_tally *against(const char *opponent, const char *scenario, int games)
{
    struct match match = match_of("commander", opponent, games);
    match.scenario = scenario_named(scenario);
    return played(match);
}

static double mean_score(const char *opponent)
{
    double sum = 0;
    for (int i = 0; i < COUNT_OF(symmetric); i++)
        sum += match_score(against(opponent, symmetric[i], GAMES));
    return sum / COUNT_OF(symmetric);
}

TEST(the_commander_beats_the_mob_on_each_symmetric_scenario)
{
    for (int i = 0; i < COUNT_OF(symmetric); i++)
        ck_assert_double_ge(match_score(against("mob", symmetric[i], GAMES)), 0.65);
}

TEST(formations_win_games)
{
    ck_assert_double_ge(mean_score("commander:formations=off"), 0.55);
}

TEST(the_task_tree_wins_games)
{
    ck_assert_double_ge(mean_score("commander:task_tree=off"), 0.60);
}

TEST(against_itself_it_finishes_uses_all_six_actions_and_recycles)
{
    for (int i = 0; i < COUNT_OF(symmetric); i++) {
        const struct match_tally *tally = against("commander", symmetric[i], GAMES);
        const struct player_tally *player = &tally->player[0];
        ck_assert_double_lt(share_of(tally->at_limit, match_games(tally)), 0.05);
        ck_assert_double_gt(share_of(player->mind.origins[ORIGIN_RECYCLED], player->decisions),
                            0.3);
        for (int action = 0; action < ACTION_COUNT; action++)
            ck_assert_int_gt(player->actions[action], match_games(tally));
    }
}

TEST(clumps_cut_perception_queries_fourfold)
{
    for (int i = 0; i < COUNT_OF(symmetric); i++) {
        const struct match_tally *tally = against("commander:clumps=off", symmetric[i], GAMES / 6);
        ck_assert_int_ge(tally->player[1].queries, 4 * tally->player[0].queries);
    }
}

static bool is_won(const struct scenario *scenario, const char *player, int seed)
{
    struct skirmish_game *game = field_of(scenario, player, scenario->opponent, seed);
    while (field_step(game))
        continue;
    return game->battle.truth.verdict != VERDICT_SEAT_1;
}

static double share_won(const struct scenario *scenario, const char *player, int games)
{
    int won = 0;
    for (int seed = 0; seed < games; seed++)
        won += is_won(scenario, player, seed);
    return share_of(won, games);
}

static struct scenarios listed_scenarios(void)
{
    struct scenarios scenarios;
    struct error error;
    ck_assert(scenarios_load(&test_arena, true, &scenarios, &error));
    return scenarios;
}

/* The marshal stands in for a fair player, and a human who only ends turns for doing nothing. */
TEST(each_scenario_can_be_won_and_is_lost_by_doing_nothing)
{
    enum { MOST_TRIES = 40 };
    const struct scenarios scenarios = listed_scenarios();
    for (int i = 0; i < scenarios.count; i++) {
        const struct scenario *scenario = scenarios.all[i];
        for (int seed = 0; !is_won(scenario, "marshal", seed); seed++)
            ck_assert_msg(seed < MOST_TRIES, "%s was never won", scenario->id);
        ck_assert_double_le(share_won(scenario, "human", test_size(4, 200)), 0.01);
    }
}

/* The encounters are listed after them. The quick size can tell only the two ends apart. */
TEST(the_set_battles_run_from_a_sure_win_down_to_one_in_four)
{
    struct scenarios scenarios = listed_scenarios();
    while (scenarios.all[scenarios.count - 1]->setup.is_encounter)
        scenarios.count--;
    ck_assert_int_eq(scenarios.count, 8);
    const int games = test_size(20, 400), stride = test_size(scenarios.count - 1, 1);
    const double slack = test_size(10, 0) / 100.0;
    double last = 1;
    for (int i = 0; i < scenarios.count; i += stride) {
        const double won = share_won(scenarios.all[i], "marshal", games);
        printf("%-10s marshal wins %3.0f%%\n", scenarios.all[i]->id, 100 * won);
        /* Two even battles may differ by chance alone: by two standard errors. */
        ck_assert_double_le(won, last + 0.07);
        ck_assert(i > 0 || won >= 0.95 - slack);
        last = won;
    }
    ck_assert_double_eq_tol(last, 0.25, 0.10 + slack);
}
