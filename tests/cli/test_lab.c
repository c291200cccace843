#include <signal.h>

#include "support/tty.h"

TEST(extreme_results_give_valid_json_and_a_plain_sentence)
{
    static const char *const cases[][2] = {
        {"script:attack script:debuff", "A won every game"},
        {"script:debuff script:attack", "B won every game"},
        {"script:debuff script:debuff", "Every game was drawn"},
        {"veteran veteran", "Every pair was split"},
        {"random random --game 3", "One game is too few"},
        {"random random --shard 1/90", "No game was finished"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *match =
            arena_format(&test_arena, "feint match %s --games 100 --seed 1", cases[i][0]);
        const char *text = output_of(match);
        EXPECT_TEXT(text, cases[i][1]);
        ck_assert(!strstr(text, "nan") && !strstr(text, "inf"));
        json_from(arena_format(&test_arena, "%s --format json", match));
    }
    const json_t *rout = json_from("feint match script:attack script:debuff --format json");
    ck_assert(json_is_null(report_field(rout, "elo")));
    ck_assert_double_eq(report_real(rout, "los"), 1);
}

TEST(an_sprt_stops_at_the_same_pair_on_any_number_of_jobs)
{
#define SPRT "feint match veteran recruit --seed 2 --format json --sprt "
    expect_same_results(SPRT "0,20 --jobs 1", SPRT "0,20 --jobs 8");
    const json_t *passed = json_from(SPRT "0,20");
    ck_assert_str_eq(report_text(passed, "sprt.result"), "H1");
    const json_t *sooner = json_from(
        arena_format(&test_arena, SPRT "0,20 --games %lld", report_count(passed, "games") - 2));
    ck_assert_str_eq(report_text(sooner, "sprt.result"), "inconclusive");
    ck_assert_int_eq(report_count(sooner, "games"), report_count(passed, "games") - 2);
    ck_assert_str_eq(report_text(json_from(SPRT "200,250"), "sprt.result"), "H0");
}

TEST(jobs_and_shards_change_neither_result_nor_trace)
{
#define MATCH "feint match veteran recruit --games 203 --seed 5 --format json "
    expect_same_results(MATCH "--jobs 1 --trace one", MATCH "--jobs 2 --trace two");
    expect_same_results(MATCH "--jobs 1", MATCH "--jobs 8 --trace eight");
    output_of("parallel '" MATCH "--shard {}/4 --trace t{} >s{}' ::: 1 2 3 4");
    expect_same_results(MATCH "--jobs 8", "feint merge s3 s1 s4 s2 --format json");
    expect_same_results(MATCH, "cat s1 s2 s3 s4 | feint merge - --format json");
    output_of("cmp one two && cmp one eight && cat t1 t2 t3 t4 | cmp - one");
}

TEST(merge_refuses_shards_that_do_not_make_one_match)
{
#define SHARD "feint match ./mine.yaml random --games 8 --format json --seed 1 "
    write_file("mine.yaml", "extends: veteran\n");
    output_of(SHARD "--shard 1/2 >a; " SHARD "--shard 2/2 >b; " SHARD ">whole");
    expect_refusal("feint merge a", "missing shard 2/2");
    expect_refusal("feint merge a b a", "shard 1/2 is repeated");
    expect_refusal("feint merge a whole", "no shard");
    expect_refusal("head -c 200 b >cut; feint merge a cut", "cut:1:");
    expect_refusal("sed 's/\"wins\": [0-9]*/\"wins\": -1/' b >c; feint merge a c", "damaged");
    expect_refusal(SHARD "--shard 2/2 --seed 2 >c; feint merge a c", "seed");
    expect_refusal(SHARD "--shard 2/2 --games 6 >c; feint merge a c", "number of games");
    expect_refusal(SHARD "--shard 2/2 --set rules.hp=9 >c; feint merge a c", "rules");
    expect_refusal(SHARD "--shard 2/2 --set lookahead=0 >c; feint merge a c",
                   "settings for player A");
    write_file("mine.yaml", "extends: veteran\nwithout: press\n");
    expect_refusal(SHARD "--shard 2/2 >c; feint merge a c", "player A");
    expect_refusal("feint match random random --shard 1/2", "--seed");
}

TEST(a_sweep_takes_ranges_among_its_values)
{
#define SWEEP "feint sweep --games 4 --seed 1 --format csv chain.capacity="
    ck_assert_str_eq(output_of(SWEEP "0..2,16,5..4,7..7 recruit recruit | cut -d, -f1 | xargs"),
                     "chain.capacity 0 1 2 16 5 4 7\n");
    expect_refusal(SWEEP "0.. recruit recruit", "cannot read the range '0..'");
    expect_refusal(SWEEP "0..1..2 recruit recruit", "cannot read the range");
    expect_refusal(SWEEP "-1..2 recruit recruit", "chain.capacity is '-1'");
    expect_refusal("feint sweep rules.hp=1..9223372036854775807 random random", "the limit is 256");
}

TEST(a_missed_expectation_exits_1_after_the_report)
{
    const struct ran ran =
        shell("feint match random veteran --games 40 --seed 1 --expect-score 0.5");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.out, "Score");
    EXPECT_TEXT(ran.err, "expected 0.5 to 1");
    output_of("feint match random veteran --games 40 --seed 1 --expect-score 0,0.5");
    expect_refusal("feint match random random --expect-score 55", "from 0 to 1");
}

TEST(names_survive_json_and_csv_and_never_become_formulas)
{
    write_file("=a \"b\", c\\d \303\251.yaml", "extends: recruit\nname: '@Zo\303\253'\n");
    ck_assert_str_eq(
        report_text(json_from("feint match =a* random --games 2 --format json"), "players.0.name"),
        "=a \"b\", c\\d \303\251.yaml");
    const char *cell = "\"'=a \"\"b\"\", c\\d \303\251.yaml\",";
    EXPECT_TEXT(output_of("feint match =a* random --games 2 --format csv"), cell);
    EXPECT_TEXT(output_of("feint sweep lookahead=0 =a* random --games 2 --format csv"), cell);
    EXPECT_TEXT(output_of("feint tournament =a* random --games 2 --format csv"),
                "\"'@Zo\303\253\"");
}

TEST(the_report_names_what_was_never_used)
{
    write_file("idle.yaml", "extends: recruit\n"
                            "behaviours: [{name: dream, when: round > 999, want: nap}]\n"
                            "tasks: {nap: [{method: snore, do: block}]}\n");
    EXPECT_TEXT(output_of("feint match idle.yaml random --seed 1"),
                "never used dream, nap/snore\n");
}

TEST(each_match_of_a_sweep_is_the_match_with_that_setting)
{
    const json_t *sweep = json_from(
        "feint sweep chain.capacity=0,8 veteran veteran --games 100 --seed 1 --format json");
    const json_t *match = json_from(
        "feint match veteran:chain.capacity=8 veteran --games 100 --seed 1 --format json");
    ck_assert_int_eq(report_count(sweep, "matches.1.value"), 8);
    ck_assert_int_eq(report_count(sweep, "matches.1.turns"), report_count(match, "turns"));
    EXPECT_TEXT(output_of("feint sweep rules.hp=5,9 random veteran --games 20"), "|###");
    expect_refusal("feint sweep chain.capacity=1,999 veteran veteran", "0 to 256");
    expect_refusal("feint sweep chain.capacity veteran veteran", "KEY=V1,V2");
}

TEST(a_sweep_of_a_setting_with_no_bearing_says_so)
{
    static const char *const idle[] = {
        "chain.capacity=1 random veteran",
        "ui.theme=dark,light veteran veteran",
        "clumps=on,off veteran veteran",
        "lookahead=0,3 commander mob --scenario ford",
        "tells=always,off commander mob --scenario ford",
        "chain.replace=on,off veteran:chain.capacity=0 veteran",
        "rules.hp=10,90 commander mob --scenario ford",
        "rules.attack=1,9 commander mob --scenario bridge",
        "chain.length=1,3 veteran:chain.capacity=0 veteran",
        "chain.classes=none,first commander mob --scenario ford",
        "rules.heal_percent=10,90 veteran veteran --set rules.heals=0",
    };
    for (int i = 0; i < COUNT_OF(idle); i++)
        expect_refusal(arena_format(&test_arena, "feint sweep %s", idle[i]), "has no bearing");

    write_file("plain.yaml", "size: [9, 3]\nclasses: {peasant: {sign: p}}\nsides:\n"
                             "- {name: W, squads: [{name: S, at: [3, 1], units: {peasant: 1}}]}\n"
                             "- {name: E, mirror: true}\n");
    struct ran ran = shell("feint sweep rules.hp=4,40 mob mob --scenario plain.yaml --games 2");
    ck_assert_int_eq(ran.status, 0);
    ck_assert_str_eq(ran.err, "");
    ran = shell("feint sweep rules.stun_wait=1,5 script:attack script:charge,attack --games 9");
    ck_assert_int_eq(ran.status, 0);
    EXPECT_TEXT(ran.err, "rules.stun_wait has no bearing on these games");
}

TEST(a_tournament_ranks_by_rating)
{
    const json_t *report =
        json_from("feint tournament random veteran recruit --games 200 --seed 1 --format json");
    ck_assert_str_eq(report_text(report, "players.0.name"), "veteran");
    ck_assert_str_eq(report_text(report, "players.2.name"), "random");
    ck_assert_int_eq(report_count(report, "players.1.games"), 400);
    ck_assert_double_eq_tol(report_real(report, "players.0.against.2"),
                            1 - report_real(report, "matches.0.score"), 1e-9);
}

TEST(ctrl_c_prints_what_has_been_played)
{
    struct tty *tty = tty_start("feint match veteran veteran --games 999999999 --format json >out");
    tty_await(tty, " left");
    kill(tty->pid, SIGINT);
    ck_assert_int_eq(tty_finish(tty), 1);
    const json_t *report = json_from("cat out");
    ck_assert(json_is_true(report_field(report, "interrupted")));
    ck_assert_int_gt(report_count(report, "games"), 0);
    ck_assert_int_eq(report_count(report, "games"), 2 * report_count(report, "pairs.2"));
}

TEST(a_trace_that_cannot_be_written_is_a_failure)
{
    const struct ran ran = shell("feint match random random --trace /dev/full");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "No space left");
}

TEST(skirmish_matches_are_the_same_for_any_jobs_and_work_in_sweeps_and_tournaments)
{
#define FORD " --scenario ford --games 6 --seed 1 --format json "
    expect_same_results("feint match commander mob" FORD "--jobs 1 --trace one",
                        "feint match commander mob" FORD "--jobs 3 --trace three");
    ck_assert_str_eq(output_of("cmp one three && grep -oE 'type\": "
                               "\"(task|state|stimulus|command)' one | sort -u | wc -l"),
                     "4\n");
    const json_t *sweep = json_from("feint sweep clumps=on,off commander mob" FORD);
    ck_assert_int_gt(report_count(sweep, "matches.1.players.0.perception_queries"),
                     report_count(sweep, "matches.0.players.0.perception_queries"));
    ck_assert_str_eq(
        report_text(json_from("feint tournament random commander mob" FORD), "players.2.name"),
        "random");
    ck_assert_int_eq(report_count(json_from("feint match mob mob --set rules.round_limit=2" FORD),
                                  "at_round_limit"),
                     6);
    EXPECT_TEXT(
        output_of("feint match commander mob --scenario patrol --game 0 --explain | head -n 99"),
        "bids:");
    expect_refusal("feint match veteran mob --scenario ford", "only duels");
    expect_refusal("feint match commander mob", "commands skirmishes");
}

TEST(only_the_games_that_count_are_recorded)
{
    const json_t *report = json_from(
        "feint match veteran random --sprt 0,50 --seed 3 --jobs 8 --record d --format json");
    ck_assert_int_eq(strtol(output_of("ls d | wc -l"), NULL, 10), report_count(report, "games"));
}
