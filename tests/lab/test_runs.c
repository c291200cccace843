/* Whole runs of the campaign: who wins them, and that their tally is sound. They are seeded. */
#include "lab/runs/runs_report.h"
#include "support/runs_at.h"

enum { UNTUNED_SEEDS = 1000001 };

static struct runs runs_of(const struct campaign *campaign, const char *duellist, int count)
{
    return (struct runs){campaign,
                         {spec(duellist), spec("marshal")},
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
    ck_assert_int_eq(alone->fights[0].runs, runs.count);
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
    struct runs runs = runs_of(campaign_with(GIFT_OR_CURSE), "learner", 150);
    runs.weighs_rewards = true;
    json_t *report = runs_report(&runs, tally_of(runs));
    ck_assert_double_gt(worth_of(report, "gift", "worth"), worth_of(report, "gift", "error"));
    ck_assert_double_lt(worth_of(report, "curse", "worth"), -worth_of(report, "curse", "error"));
    json_decref(report);
}

/* In the quick form the bounds are wider, by about twice the error of so few runs. */
#define RUNS test_size(24, 1000)
#define SLACK (test_size(20, 0) / 100.0)

static const char IDLE[] =
    "{name: Idle, battle: skirmish, tasks: {idle: [{method: idle, do: wait}]},"
    " behaviours: [{name: idle, weight: 1, want: idle}]}";

TEST(the_learner_wins_some_runs_of_a_fair_length_and_far_fewer_with_an_idle_company)
{
    struct runs runs = runs_of(campaign_with(NULL), "learner", RUNS);
    const struct runs_tally *tally = tally_of(runs);
    const double won = share_of(tally->all.won, runs.count);
    ck_assert_double_ge(won, 0.35 - SLACK);
    ck_assert_double_le(won, 0.60 + SLACK);
    ck_assert_int_ge(tally->rounds[FIGHT_DUEL], (int)(60 * (1 - SLACK)) * tally->all.won);
    ck_assert_int_le(tally->rounds[FIGHT_DUEL], 100 * tally->all.won);
    ck_assert_int_le(tally->rounds[FIGHT_BATTLE], 45 * tally->all.won);

    runs.own_players.commander = spec(write_file("./idle.yaml", IDLE));
    ck_assert_double_le(share_won(runs), won / 2);
}

/* The quick form has no time to solve the duel, or to tell one tier from the next. */
TEST(reading_wins_runs_and_each_tier_is_harder_than_the_last)
{
    const bool is_long = test_size(false, true);
    const struct campaign *campaign = campaign_with(NULL);
    struct oracle oracle = {.jobs = 2};
    struct runs runs = runs_of(campaign, is_long ? "reader" : "learner", RUNS);
    runs.solution =
        is_long ? oracle_ask(&oracle, &campaign->sources.rules, &(struct error){0}) : NULL;
    const double first = share_won(runs);
    double last = first;
    for (runs.tier = is_long ? 2 : campaign->tier_count; runs.tier <= campaign->tier_count;
         runs.tier++) {
        const double won = share_won(runs);
        ck_assert_double_lt(won, last);
        ck_assert_double_le(won, first - (runs.tier >= 3 ? 0.15 : 0));
        last = won;
    }
    if (is_long) {
        runs.tier = 1;
        runs.own_players.duellist = spec("perfect");
        ck_assert_double_ge(first, 0.70);
        ck_assert_double_le(share_won(runs), 0.20);
    }
    oracle_free(&oracle);
}
