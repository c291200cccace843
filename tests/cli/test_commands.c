#include "support/shell.h"

TEST(a_match_reports_its_counts_from_the_side_of_a)
{
    const json_t *report =
        json_from("feint match veteran random --games 100 --seed 7 --format json");
    ck_assert_int_eq(report_count(report, "seed"), 7);
    ck_assert_int_eq(report_count(report, "wins") + report_count(report, "losses") +
                         report_count(report, "draws"),
                     100);
    ck_assert_int_eq(report_count(report, "pairs.2") * 2 + report_count(report, "pairs.4") * 4 +
                         report_count(report, "pairs.1") + report_count(report, "pairs.3") * 3,
                     2 * report_count(report, "wins") + report_count(report, "draws"));
    ck_assert_double_gt(report_real(report, "score"), 0.7);
    ck_assert_str_eq(report_text(report, "players.1.name"), "random");
    ck_assert_int_eq(json_integer_value(json_object_get(report_field(report, "players.0.settings"),
                                                        "chain.capacity")),
                     2);
}

TEST(a_pair_shares_its_dice_so_equal_players_split_every_one)
{
    ck_assert_int_eq(
        report_count(json_from("feint match veteran veteran --games 60 --format json"), "pairs.2"),
        30);
}

TEST(one_game_alone_is_that_game_of_the_match)
{
    output_of("feint match veteran recruit --games 8 --seed 3 --trace all");
    output_of("feint match veteran recruit --game 5 --seed 3 --trace one");
    ck_assert_str_eq(output_of("grep '^{\"game\": 5,' all"), read_file("one"));
}

TEST(the_trace_has_the_fighters_as_each_round_left_them)
{
    output_of("feint match script:charge script:attack --game 0 --seed 1 --trace t");
    const json_t *round = json_from("head -n 1 t");
    ck_assert_int_eq(report_count(round, "round"), 1);
    ck_assert_str_eq(report_text(round, "actions.a"), "charge");
    ck_assert_int_eq(report_count(round, "a.hp"), 20);
    ck_assert_int_eq(report_count(round, "a.charge"), 1);
    ck_assert(json_is_false(report_field(round, "b.stunned")));
}

TEST(editing_the_config_moves_the_score_against_stock)
{
    const char *match = "feint match veteran veteran:stock --games 400 --seed 1";
    EXPECT_TEXT(output_of("feint config --init"), ".config/feint/config.yaml");
    EXPECT_TEXT(output_of(match), "Score 50.0%");
    write_file(".config/feint/config.yaml", "chain: {capacity: 0}");
    ck_assert_double_gt(
        report_real(json_from(arena_format(&test_arena, "%s --format json", match)), "score"),
        0.53);
    EXPECT_TEXT(output_of(match), "chain.capacity=0");
    EXPECT_TEXT(shell("%s --no-config", match).out, "Score 50.0%");
    EXPECT_TEXT(output_of("feint config"), "config.yaml:1");
    ck_assert_int_eq(shell("feint config --init").status, 1);
    ck_assert_str_eq(read_file(".config/feint/config.yaml"), "chain: {capacity: 0}");
}

TEST(the_example_config_is_sound_with_its_comments_removed)
{
    output_of("feint config --init --config c.yaml && sed -n 's/^# \\( *[a-z_]*:\\)/\\1/p' c.yaml "
              ">all.yaml");
    EXPECT_TEXT(output_of("feint check all.yaml"), "ok: config, 30 settings");
}

TEST(plan_and_explain_give_the_reasons)
{
    const char *plan = output_of("feint plan veteran --me charge=1,block_wait=1 --first --seed 1");
    EXPECT_TEXT(plan, "use the charge  -> wants use_charge");
    EXPECT_TEXT(plan, "open and strike: refused, needs not first");
    EXPECT_TEXT(plan, "guard the charge: refused, cannot block");
    EXPECT_TEXT(plan, "lookahead 1:");
    EXPECT_TEXT(output_of("feint match recruit random --game 0 --explain --seed 1"), "recycled: ");
    ck_assert(json_from("feint match recruit random --game 0 --explain --format json"));
}

TEST(check_tells_a_failed_example_from_a_bad_file)
{
    write_file("b.yaml", "extends: recruit\nexamples: [{wants: use_charge}]");
    const struct ran ran = shell("feint check veteran b.yaml");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "b.yaml:2:12: it wants start");
    write_file("c.yaml", "rules: {hp: 0}");
    expect_refusal("feint check c.yaml", "c.yaml:1:13: rules.hp is '0'");
    expect_refusal("feint match random random --config c.yaml", "c.yaml:1:13: ");
}

TEST(list_and_help_name_what_there_is)
{
    EXPECT_TEXT(output_of("feint list"), "veteran");
    EXPECT_TEXT(output_of("feint list facts"), "foe.stunned");
    EXPECT_TEXT(output_of("feint match --help"), "--games N");
    EXPECT_TEXT(output_of("feint --version"), "feint " PACKAGE_VERSION);
}

TEST(bad_usage_is_refused_with_a_reason)
{
    expect_refusal("feint mach", "did you mean 'match'");
    expect_refusal("feint match random", "expected 'feint match A B'");
    expect_refusal("feint match random random --gmes 3", "did you mean '--games'");
    expect_refusal("feint match random random --games", "--games takes N");
    expect_refusal("feint match random random --games 0", "whole number from 1");
    expect_refusal("feint match random random --first", "does not go with");
    expect_refusal("feint duel veteran", "expected 'feint duel'; see 'feint duel --help'");
    expect_refusal("feint duel --se=1", "'--se' is ambiguous; expected --seed or --set");
    expect_refusal("feint match vetran random", "did you mean 'veteran'");
    expect_refusal("feint match veteran:rules.hp=3 random", "cannot be set for one player");
    expect_refusal("feint match script:kick random", "unknown action 'kick'");
    expect_refusal("feint match random random --set lookahead", "expected KEY=VALUE");
    expect_refusal("feint match random random --config none.yaml", "cannot open");
    expect_refusal("feint plan veteran --me hp=25", "from 1 to 24");
    expect_refusal("feint duel", "needs a terminal");
}
