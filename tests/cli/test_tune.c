#include "support/shell.h"

#define SPOILT "veteran:weights.hp=-0.1,weights.one_charge=-0.5,weights.stunned=0.8"
#define DIALS " weights.hp=-0.5..0.5 weights.one_charge=-1.5..1.5 weights.stunned=-1.5..1.5"
#define QUICK "feint tune " SPOILT DIALS " --vs recruit --games 400 --seed 1 "

static double score_in(const char *match, int games)
{
    return report_real(
        json_from(arena_format(&test_arena, "feint match %s --games %d --seed 99 --format json",
                               match, games)),
        "score");
}

/* The share of what was spoilt that tuning wins back, on dice that it never saw. */
static double won_back(const char *sound, const char *spoilt, const char *dials, const char *foe,
                       int games, int games_to_judge)
{
    const json_t *report = json_from(arena_format(
        &test_arena, "feint tune %s %s --vs %s --games %d --seed 1 --out t.yaml --format json",
        spoilt, dials, foe, games));
    ck_assert(json_is_true(report_field(report, "test.better")));
    ck_assert_int_le(report_count(report, "games") + 2 * report_count(report, "test.games"), games);
    const char *const players[] = {sound, spoilt, "t.yaml"};
    double score[COUNT_OF(players)];
    for (int i = 0; i < COUNT_OF(players); i++)
        score[i] = score_in(arena_format(&test_arena, "%s %s", players[i], foe), games_to_judge);
    ck_assert_double_gt(score[0] - score[1], 0.15);
    return (score[2] - score[1]) / (score[0] - score[1]);
}

TEST(it_wins_back_two_thirds_of_what_three_spoilt_weights_lost)
{
    ck_assert_double_gt(won_back("veteran", SPOILT, DIALS, "veteran", test_size(3000, 100000),
                                 test_size(1000, 40000)),
                        2.0 / 3);
}

TEST(it_mends_a_skirmish_brain_on_generated_fields)
{
    ck_assert_double_gt(won_back("commander", "commander:behaviours.strike.weight=25",
                                 "behaviours.strike.weight=10..70",
                                 "commander --scenario generated:band", test_size(400, 10000),
                                 test_size(60, 2000)),
                        2.0 / 3);
}

TEST(any_number_of_jobs_gives_one_result)
{
    const char *report = output_of(QUICK "--bout 2 --jobs 1 --out a.yaml --format json");
    ck_assert_str_eq(output_of(QUICK "--bout 2 --jobs 7 --out b.yaml --format json"), report);
    ck_assert_str_eq(read_file("a.yaml"), read_file("b.yaml"));
    ck_assert_str_ne(output_of(QUICK "--bout 2 --seed 2 --out b.yaml --format json"), report);
}

TEST(its_test_is_a_match_that_the_written_brain_plays_again)
{
    write_file("in #/my: \"b\".yaml", "extends: veteran\nweights: {heals: 2}\n");
    const json_t *report = json_from(
        "mkdir out; feint tune './in #/my: \"b\".yaml:weights.weak=1,chain.length=1' "
        "weights.hp=0..1 "
        "chain.capacity=0..9 'behaviours.Take an opening.weight=1..99' --vs recruit --games 2000 "
        "--seed 5 --out out/t.yaml --format json");
    ck_assert(json_is_integer(report_field(report, "keys.2.value")));
    ck_assert_int_eq(report_count(report, "keys.2.was"), 90);
    EXPECT_TEXT(read_file("out/t.yaml"), "\nbehaviours.take_an_opening.weight: ");
    EXPECT_TEXT(output_of("mkdir far && mv in* out far && feint check far/out/t.yaml"), "ok");
    const json_t *match =
        json_from("feint match far/out/t.yaml recruit --games 200 --seed 6 --format json");
    ck_assert_double_eq_tol(report_real(match, "score"), report_real(report, "test.score"), 1e-9);
}

TEST(a_number_that_was_not_in_force_is_reported_as_off)
{
    const char *text = output_of("feint tune veteran check.counter=0..0.5 chain.capacity=0..9 "
                                 "--vs recruit --games 1000 --seed 1 --out t.yaml | tr -s ' '");
    EXPECT_TEXT(text, "\n off ");
    EXPECT_TEXT(text, "\n 2 ");
}

TEST(it_says_when_it_is_no_better)
{
    EXPECT_TEXT(output_of("feint tune veteran weights.hp=-1..-0.5 --vs veteran --games 1000 "
                          "--seed 1 --out t.yaml"),
                "It is no better");
    EXPECT_TEXT(read_file("t.yaml"), "# It is no better");
    EXPECT_TEXT(output_of("feint tune veteran behaviours.press.weight=2..5 --vs random --games 200 "
                          "--out t.yaml"),
                "It is no better");
}

/* The bot's games show that rounds have been played. */
TEST(an_interruption_keeps_the_best_so_far)
{
    const struct ran ran =
        shell("feint tune " SPOILT DIALS " --vs 'exec:tee -a heard | python3 "
              "\"$SOURCE\"/data/bots/example.py' --games 40000 --jobs 1 --seed 1 --out t.yaml & "
              "until [ \"$(cat heard 2>&- | grep -c '\"end\"')\" -gt 300 ]; do sleep 0.01; done; "
              "kill $!; wait $!");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "t.yaml holds the best so far");
    EXPECT_TEXT(ran.out, "not been tested");
    ck_assert(!strstr(output_of("feint list keys t.yaml"), "weights.hp=-0.1\n"));
}

TEST(it_replaces_only_its_own_untouched_files)
{
    output_of(QUICK "--out t.yaml && " QUICK "--out t.yaml --seed 2 && cp t.yaml copy.yaml");
    expect_refusal("feint tune t.yaml lookahead=0..1 --vs random --out t.yaml", "reads");
    write_file("notes.txt", "mine\n");
    write_file("mine.yaml", "extends: veteran\n");
    output_of("echo 'lookahead: 2' >>t.yaml; cksum *.* >sums");
    expect_refusal(QUICK "--out t.yaml", "would overwrite");
    expect_refusal(QUICK "--out notes.txt", "would overwrite");
    expect_refusal(QUICK "--out mine.yaml", "would overwrite");
    expect_refusal(QUICK "--out nowhere/t.yaml", "cannot write");
    output_of("cksum *.* | cmp - sums");
}

TEST(what_cannot_be_tuned_is_refused_before_any_game)
{
    static const char *const cases[][2] = {
        {"veteran weights.hp=1", "expected KEY=LOW..HIGH"},
        {"veteran weights.hp=1..1", "the range is empty"},
        {"veteran weights.hp=0..1000", "expected a number from"},
        {"veteran wieghts.hp=0..1", "did you mean 'weights.hp'"},
        {"veteran lookahead=0.5..1", "expected a whole number"},
        {"veteran weights.hp=0..1 Weights.hp=0..2", "repeated key"},
        {"veteran rules.hp=1..9", "no part of a brain"},
        {"veteran:lookahead=0 weights.hp=0..1", "no bearing"},
        {"veteran weights.hp=0..1 --games 10", "from 200"},
        {"random weights.hp=0..1", "nothing to tune"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(
            arena_format(&test_arena, "feint tune %s --vs random --out t.yaml", cases[i][0]),
            cases[i][1]);
    expect_refusal("feint tune veteran lookahead=0..1 --vs random", "--out is missing");
    output_of("! test -e t.yaml");
}

TEST(it_writes_no_brain_that_would_extend_itself)
{
#define OVER_VETERAN \
    " weights.hp=0..1 --vs recruit --games 200 --out .local/share/feint/brains/veteran.yaml"
    output_of("mkdir -p .local/share/feint/brains");
    write_file("sub/my.yaml", "extends: Veteran\n");
    write_file("sub/heir.yaml", "extends: ./my.yaml\n");
    expect_refusal("feint tune sub/my.yaml" OVER_VETERAN, "extend itself");
    expect_refusal("feint tune sub/heir.yaml" OVER_VETERAN, "extend itself");
    write_file("sub/my.yaml", "extends: veteran:shipped\n");
    output_of("feint tune sub/my.yaml" OVER_VETERAN " && feint list keys veteran");
    output_of("feint tune champion" OVER_VETERAN " && feint list keys veteran");
}

TEST(a_judge_given_after_the_name_outlasts_swept_and_tuned_weights)
{
#define FEW " recruit --games 20 --seed 1 --format json"
    const json_t *match = json_from("feint match master:judge=standard:weights.hp=5" FEW);
    const json_t *sweep = json_from("feint sweep weights.hp=0.1,5 master:judge=standard" FEW);
    output_of(
        "feint tune master:judge=standard weights.hp=4..5 --vs recruit --games 200 --out t.yaml");
    const json_t *actions = report_field(match, "players.0.actions");
    ck_assert(json_equal(actions, report_field(sweep, "matches.1.players.0.actions")));
    ck_assert(json_equal(actions,
                         report_field(json_from("feint match t.yaml" FEW), "players.0.actions")));
}

TEST(it_warns_when_the_config_would_override_what_it_tunes)
{
#define DEPTH "feint tune veteran lookahead=0..1 --vs recruit --games 200 --out t.yaml"
    write_file(".config/feint/config.yaml", "lookahead: 1\n");
    EXPECT_TEXT(shell(DEPTH).err, "override lookahead; while they do, t.yaml will not play as");
    ck_assert_str_eq(shell(DEPTH " --no-config").err, "");
}
