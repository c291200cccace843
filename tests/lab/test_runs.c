/* Whole runs of the campaign: who wins them, and that their tally is sound. They are seeded. */
#include "lab/report/report.h"
#include "lab/runs/pairs.h"
#include "lab/runs/runs_report.h"
#include "support/runs_at.h"

enum { UNTUNED_SEEDS = 1000001 };

static struct runs runs_of(const struct campaign *campaign, const char *duellist, int count)
{
    return (struct runs){campaign,
                         {spec(duellist), spec(duellist)},
                         .seed = UNTUNED_SEEDS,
                         .count = count,
                         .tier = 1,
                         .jobs = 2};
}

static const struct runs_tally *tally_of(struct runs runs)
{
    struct error error;
    struct runs_tally *tally = ARENA_NEW(&test_arena, struct runs_tally, 1);
    ck_assert_msg(runs_play(&runs, tally, &error), "%s", error.text);
    return tally;
}

static double share_won(struct runs runs)
{
    return share_of(tally_of(runs)->all.won, runs.count);
}

TEST(any_number_of_threads_give_one_tally_in_which_every_run_ends_once)
{
    struct runs runs = runs_of(campaign_with(NULL), "learner", 4);
    runs.weighs_rewards = true;
    runs.jobs = 1;
    const struct runs_tally *alone = tally_of(runs);
    runs.jobs = 3;
    ck_assert_mem_eq(alone, tally_of(runs), sizeof *alone);
    int64_t ended = alone->all.won;
    for (int stop = 0; stop < MOST_STOPS; stop++)
        ended += alone->ended[stop];
    ck_assert_int_eq(ended, runs.count);
    ck_assert_int_eq(alone->stops[0].runs, runs.count);
}

static double worth_of(const json_t *report, const char *id, const char *key)
{
    const json_t *rewards = json_object_get(report, "rewards");
    for (size_t i = 0; i < json_array_size(rewards); i++)
        if (strcmp(json_string_value(json_object_get(json_array_get(rewards, i), "id")), id) == 0)
            return json_real_value(json_object_get(json_array_get(rewards, i), key));
    ck_abort_msg("no reward is called %s", id);
}

TEST(a_reward_is_worth_what_it_adds_to_taking_nothing)
{
    struct runs runs = runs_of(campaign_with(NULL), "learner", 1);
    const struct campaign *campaign = runs.campaign;
    struct runs_tally *tally = ARENA_NEW(&test_arena, struct runs_tally, 1);
    tally->declined[0] = (struct win_count){100, 20};
    tally->declined[1] = (struct win_count){100, 60};
    tally->taken[0][0] = (struct win_count){30, 15};
    tally->taken[0][1] = (struct win_count){10, 7};
    json_t *report = runs_report(&runs, tally);
    ck_assert_double_eq_tol(worth_of(report, campaign->rewards[0].id, "worth"),
                            (30 * 0.3 + 10 * 0.1) / 40, 1e-6);
    json_decref(report);
}

/* A walkover, one prize of two, and then an even duel. */
static const char GIFT_OR_CURSE[] =
    "always: {offers: 2}\n"
    "acts:\n"
    "  The Marches: [{ways: champion, does: {foe_hp: -23}}]\n"
    "  The River Towns:\n"
    "  The High Pass: [{ways: rival, does: {mend: -8, heals: -2, foe_heals: 1}}]\n"
    "ways: {champion: {offers: [mind, company]}}\n"
    "rewards:\n"
    "  gift: {name: g, about: g, kind: mind, does: {foe_hp: -23}}\n"
    "  curse: {name: c, about: c, kind: company, does: {mend: -23, foe_charge: 2}}\n"
    "  informer:\n  mirror:\n  false_friend:\n  goad:\n  wine:\n"
    "  mail:\n  volunteers:\n  surgeon:\n  horn:\n  night_raid:\n";

TEST(the_report_tells_a_gift_from_a_curse)
{
    struct runs runs = runs_of(straight_with(GIFT_OR_CURSE), "learner", 150);
    runs.weighs_rewards = true;
    json_t *report = runs_report(&runs, tally_of(runs));
    ck_assert_double_gt(worth_of(report, "gift", "worth"), worth_of(report, "gift", "error"));
    ck_assert_double_lt(worth_of(report, "curse", "worth"), -worth_of(report, "curse", "error"));
    json_decref(report);
}

TEST(the_best_picks_take_a_strong_trait_over_a_weak_one_and_none_takes_neither)
{
    const struct campaign *campaign =
        road_of("{ways: highway}", "rewards: {cosh: {trait: {on: attack, damage: 30}}, thorns: "
                                   "{trait: {damage: 0, cost: 9}}}");
    const struct names ids = IDS_IN(campaign->rewards, campaign->reward_count);
    struct run run = run_at(campaign, 1, 0);
    take_way(&run, 0);
    end_fight(&run, (struct fight_result){true, .hp = run.hp});
    run.offers = (struct offers){
        {names_find(ids, "thorns"), names_find(ids, "cosh"), names_find(ids, "full_draw")}, 3};
    ck_assert_int_eq(picks_move(&run, PICKS_BEST, spec("tactician")).choice,
                     names_find(ids, "cosh"));
    ck_assert_int_eq(picks_move(&run, PICKS_NONE, spec("tactician")).choice, NO_REWARD);
}

TEST(sparring_finds_the_pair_that_needs_each_other)
{
    const struct campaign *campaign = straight_with(
        "fighters: {plain: {rules: {hp: 40}}}\n"
        "always: {foe_hp: 40}\n"
        "rewards:\n"
        "  plate: {name: Plate, trait: {on: attacked, armour: 1}}\n"
        "  fang: {name: Fang, trait: {on: attack, poison: 2}}\n"
        "  gloat: {name: Gloat, trait: {on: attack, when: foe.poisoned, damage: 12}}\n");
    const struct runs runs = runs_of(campaign, "tactician", 20);
    json_t *report = pairs_report(&runs, &(struct error){0});
    const json_t *best = json_array_get(json_object_get(report, "pairs"), 0);
    ck_assert_str_eq(report_text(best, "first"), "fang");
    ck_assert_str_eq(report_text(best, "second"), "gloat");
    ck_assert_double_gt(report_real(best, "extra"), report_real(best, "error"));
    ck_assert_double_eq(worth_of(report, "gloat", "worth"), 0);
    ck_assert_double_gt(worth_of(report, "fang", "worth"), 0);
    json_decref(report);
}

/* In the quick form the bounds are wider, by about twice the error of so few runs. */
#define RUNS test_size(16, 1000)
#define SLACK (test_size(20, 0) / 100.0)

TEST(the_learner_wins_some_runs_with_each_fighter)
{
    struct runs runs = runs_of(campaign_with(NULL), "learner", test_size(60, 1000));
    for (int hero = 0; hero < runs.campaign->hero_count; hero++) {
        runs.hero = &runs.campaign->heroes[hero];
        const double won = share_won(runs);
        ck_assert_double_ge(won, 0.10 - SLACK / 3);
        ck_assert_double_le(won, 0.35 + SLACK / 2);
    }
}

TEST(the_tactician_wins_most_runs_after_a_long_last_duel_but_few_with_no_rewards)
{
    struct runs runs = runs_of(campaign_with(NULL), "tactician", RUNS);
    const struct runs_tally *tally = tally_of(runs);
    const double won = share_of(tally->all.won, runs.count);
    ck_assert_double_ge(won, 0.60 - SLACK);
    ck_assert_double_le(won, 0.85 + SLACK);
    ck_assert_int_ge(tally->last_duel_rounds, 12 * tally->all.won);
    ck_assert_int_ge(100 * tally->long_last_duels, 95 * tally->all.won);
    ck_assert_int_ge(tally->feints, 4 * tally->all.won);
    ck_assert_int_eq(tally->met_a_kind_twice, tally->all.won);
    runs.picks = PICKS_NONE;
    ck_assert_double_le(share_won(runs), won / 2);
}

/* The quick form has no time to tell one tier from the next. */
TEST(each_tier_is_harder_than_the_last)
{
    struct runs runs = runs_of(campaign_with(NULL), "tactician", test_size(10, 400));
    double last = share_won(runs);
    for (runs.tier = test_size(5, 2); runs.tier <= runs.campaign->tier_count; runs.tier++) {
        const double won = share_won(runs);
        ck_assert_double_lt(won, last);
        last = won;
    }
    ck_assert_double_le(last, 0.20 + SLACK);
}
