/* feint campaign without a screen, and a user's own campaign.yaml. */
#include "support/shell.h"

#define OWN ".local/share/feint/campaign.yaml"
#define AUTO "feint campaign --auto learner --runs 2 "

TEST(runs_are_reported_by_stop_and_by_reward)
{
    const json_t *report = json_from(AUTO "--seed 5 --tier 2 --format json");
    ck_assert_int_eq(json_integer_value(json_object_get(report, "runs")), 2);
    ck_assert_int_eq(json_integer_value(json_object_get(report, "tier")), 2);
    ck_assert_uint_eq(json_array_size(json_object_get(report, "stops")), 18);
    ck_assert_uint_eq(json_array_size(json_object_get(report, "foes")), 14);
    ck_assert_str_eq(report_text(report, "commander"), "learner");
    ck_assert_uint_ge(json_array_size(json_object_get(report, "rewards")), 20);
    const char *text = output_of(AUTO "--seed 5 --tier 2");
    EXPECT_TEXT(text, arena_format(&test_arena, "learner won %d of 2 runs",
                                   (int)json_integer_value(json_object_get(report, "won"))));
    EXPECT_TEXT(text, "The High Pass");
}

TEST(the_learner_plays_unless_another_is_named)
{
    ck_assert_str_eq(output_of("feint campaign --auto --runs 2 --seed 5"),
                     output_of(AUTO "--seed 5"));
    expect_refusal("feint campaign learner", "goes only with --auto");
}

static json_int_t runs_won(const char *options)
{
    return report_count(
        json_from(arena_format(&test_arena, "feint campaign --auto --runs 100 --format json %s",
                               options)),
        "won");
}

TEST(chain_capacity_applies_to_every_run_but_a_daily_or_a_stock_one)
{
    const json_int_t usual = runs_won("--seed 5");
    const char *daily = output_of(AUTO "--daily"), *stock = output_of(AUTO "--seed 5");
    write_file(".config/feint/config.yaml", "chain: {capacity: 0}");
    ck_assert_int_lt(runs_won("--seed 5"), usual / 2);
    EXPECT_TEXT(output_of(AUTO), "Your settings or files have changed the campaign");
    EXPECT(strcmp(output_of(AUTO "--daily"), daily) == 0);
    EXPECT(strcmp(output_of(AUTO "--seed 5 --stock"), stock) == 0);
}

TEST(what_cannot_be_done_is_refused_with_its_cause)
{
    expect_refusal("feint campaign --runs 5", "--runs goes only with --auto");
    expect_refusal("feint campaign --daily --seed 1", "--daily");
    expect_refusal(AUTO "--tier 6", "from 1 to 5");
    expect_refusal("feint campaign --auto 'exec:yes attack'", "a bot cannot play a campaign");
    expect_refusal("feint campaign --auto marshal", "marshal");
    expect_refusal(AUTO "--leader veteran", "veteran");
    expect_refusal(AUTO "--picks bets", "did you mean 'best'");
    expect_refusal(AUTO "--fighter adept", "sentinel");
    expect_refusal("feint campaign --picks best", "--picks goes only with --auto");
    expect_refusal("feint campaign --auto perfect", "only the standard duel");
}

TEST(the_manuals_example_adds_a_reward_and_a_foe_but_not_to_the_daily_run)
{
    output_of("mkdir -p .local/share/feint; sed -n '/^.EX/,/^.EE/{/^.E[XE]/d;p}' "
              "\"$SOURCE\"/man/feint-campaign.6 >" OWN);
    EXPECT_TEXT(output_of("feint check " OWN), "ok: campaign, 18 stops, 70 rewards, 14 kinds");
    const char *own = output_of(AUTO "--seed 1 --format json");
    EXPECT_TEXT(own, "second_wind");
    ck_assert_ptr_null(strstr(own, "caltrops"));
    EXPECT_TEXT(output_of(AUTO "--daily --format json"), "caltrops");
}

TEST(a_broken_file_is_named_and_costs_only_the_campaign)
{
    write_file(OWN, "rewards:\n  mail: {does: {foe_hpp: 1}}\n");
    expect_refusal(AUTO, "campaign.yaml:2:17");
    expect_refusal(AUTO, "foe_hp");
    EXPECT_TEXT(output_of("feint match recruit random --games 2"), "2 games");
}

#define PLAIN "feint campaign --plain "

TEST(a_whole_run_can_be_played_as_plain_text_and_left_anywhere)
{
    write_file(
        OWN,
        "always: {foe_hp: -100, foe_hp_percent: -100, gold: 0}\n"
        "acts: {The Marches: [{ways: rest}, {ways: highway}, {ways: trader}, {ways: wagons}],\n"
        "       The River Towns: , The High Pass: [{ways: rival}]}\n");
    const char *text =
        output_of("printf '2\\nmap\\ncompany\\n1\\n2\\n1\\n1\\nhint\\n' | " PLAIN "--seed 1");
    EXPECT_TEXT(text, "Stop 3, way A: trader, then A.");
    EXPECT_TEXT(text, "One-two: stun, attack, attack: +8 damage.");
    EXPECT_TEXT(text, "1, Rest. Regain 12 health. Gain 1 heal. You are unhurt.");
    EXPECT_TEXT(text, "That leaves you 2 hints.");
    EXPECT_TEXT(text, "The run is saved");
    /* What a prompt does not understand it passes over. */
    text = output_of("yes 'attack\n0\n1\nwait\nyes' | head -2000 | " PLAIN);
    EXPECT_TEXT(text, "A trader. Two mules");
    EXPECT_TEXT(text, "They want the wagon");
    EXPECT_TEXT(text, "Has copied your One-two+.");
    EXPECT_TEXT(text, "Beat the rival");
    EXPECT_TEXT(output_of("printf 'bestiary\\ngive up\\n' | " PLAIN "--seed 1"),
                "rival: Reads you");
}
