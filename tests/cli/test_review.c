/* Reviews. The quick sizes play a smaller duel, which is soon solved. */
#include "support/shell.h"

#define REVIEW "feint review veteran recruit --seed 3 --format json "

static void set_up(void)
{
    test_share_cache();
    if (!test_size(false, true))
        output_of("mkdir -p .config/feint && echo 'rules: {hp: 16, heals: 0}' "
                  ">.config/feint/config.yaml");
}

TEST(against_perfect_the_loss_in_a_game_is_what_the_score_falls_short_by)
{
    static const char *const players[] = {"random", "recruit", "script:charge,attack"};
    set_up();
    for (int i = 0; i < COUNT_OF(players); i++) {
        const json_t *report = json_from(
            arena_format(&test_arena, "feint review %s perfect --games 5000 --seed 1 --format json",
                         players[i]));
        ck_assert_double_eq_tol(report_real(report, "players.0.loss_per_game"),
                                0.5 - report_real(report, "score"), 0.02);
        ck_assert_double_lt(report_real(report, "players.1.loss_per_game"), 1e-5);
    }
}

TEST(habits_come_costliest_first_and_account_for_every_decision_and_all_the_loss)
{
    set_up();
    const json_t *report = json_from(REVIEW "--games 200"), *player, *habit;
    size_t side, i;
    json_array_foreach(report_field(report, "players"), side, player)
    {
        double loss = 0, last = 1e9;
        long long count = 0, recycled = 0;
        json_array_foreach(report_field(player, "habits"), i, habit)
        {
            ck_assert_double_le(report_real(habit, "loss"), last);
            loss += last = report_real(habit, "loss");
            count += report_count(habit, "count");
            if (strcmp(report_text(habit, "origin"), "recycled") == 0)
                recycled += report_count(habit, "count");
        }
        ck_assert_int_eq(count, report_count(player, "decisions"));
        ck_assert_int_eq(recycled, report_count(player, "chains.recycled"));
        ck_assert_double_eq_tol(loss / 200, report_real(player, "loss_per_game"), 1e-6);
    }
    EXPECT_TEXT(output_of("feint review veteran random --games 2 --format csv"), "b_loss_per_game");
}

TEST(a_planted_fault_is_named_with_its_remedy)
{
    set_up();
    write_file("meek.yaml", "extends: veteran\ntasks: {finish: [{method: gloat, do: debuff}]}");
    const char *text = output_of("feint review ./meek.yaml random --games 200 --seed 1");
    EXPECT_TEXT(text, "the method 'gloat' of the task 'finish'.\n  It is costly even when fresh, "
                      "mostly when attack");
    write_file(
        "idle.yaml",
        "behaviours: {name: b, want: t, when: foe.stunned}\ntasks: {t: [{method: m, do: attack}]}");
    EXPECT_TEXT(output_of("feint review ./idle.yaml random --games 20"), "for want of a plan");
}

TEST(jobs_and_shards_change_nothing_in_a_review)
{
    set_up();
    expect_same_results(REVIEW "--games 90 --bout 3 --jobs 1",
                        REVIEW "--games 90 --bout 3 --jobs 7");
    output_of("for i in 1 2 3; do " REVIEW "--games 14 --shard $i/3 >s$i; done");
    expect_same_results(REVIEW "--games 14", "feint merge s3 s1 s2 --format json");
    expect_refusal("sed 's/\"origin\": \"created\"/\"origin\": 1/' s1 | feint merge - s2 s3",
                   "damaged");
    expect_refusal("sed 's/\"count\": 1,/\"count\": -1,/' s2 | feint merge s1 - s3", "damaged");
    expect_refusal("feint match veteran recruit --seed 3 --format json --games 14 --shard 2/3 | "
                   "feint merge s1 - s3",
                   "only one is a review");
}

TEST(a_recording_costs_what_that_game_of_the_match_did)
{
    set_up();
    /* It is the second of its bout, and A has seat 1. */
    const json_t *match = json_from(REVIEW "--bout 2 --game 3 --record games");
    const json_t *duel = json_from("feint review games/game-000003.feint --format json");
    ck_assert_str_eq(report_text(duel, "players.1.name"), "veteran");
    ck_assert_double_eq_tol(report_real(duel, "players.1.loss"),
                            report_real(match, "players.0.loss_per_game"), 1e-4);
    ck_assert_double_eq_tol(report_real(duel, "players.0.loss"),
                            report_real(match, "players.1.loss_per_game"), 1e-4);
    ck_assert_int_eq(json_array_size(report_field(duel, "choices")),
                     report_count(match, "players.0.decisions") +
                         report_count(match, "players.1.decisions"));
    ck_assert_double_eq_tol(
        report_real(duel, "choices.0.chance") + report_real(duel, "choices.1.chance"), 1, 1e-4);
    EXPECT_TEXT(output_of("feint review games/game-000003.feint"),
                arena_format(&test_arena, "%s/%s, %s\n", report_text(duel, "choices.0.task"),
                             report_text(duel, "choices.0.method"),
                             report_text(duel, "choices.0.origin")));
}

TEST(a_human_s_review_tells_of_the_reads_that_were_missed)
{
    set_up();
    write_file("wall.yaml",
               "behaviours: {name: b, want: t}\ntasks: {t: [{method: m, do: attack}]}");
    output_of("yes debuff | head -n 30 | feint duel --plain --vs ./wall.yaml --seed 1");
    const char *text = output_of("feint review .local/state/feint/replays/*");
    EXPECT_TEXT(text, "B won");
    EXPECT_TEXT(text, "a read missed: the tell was attack, so ");
}

TEST(what_cannot_be_reviewed_is_refused_with_the_cause)
{
    output_of("feint match mob mob --scenario ford --games 1 --record battles && "
              "feint match random random --games 1 --record duels --set rules.hp=99");
    expect_refusal("feint review battles/*", "is of a skirmish: a review goes by the solved duel");
    expect_refusal("feint review mob mob --scenario ford", "no skirmish is solved");
    expect_refusal("feint review duels/*", "too large to solve");
    expect_refusal("feint review random random --set rules.hp=99", "too large to solve");
    expect_refusal("feint review duels/* --games 5", "--games does not go with a recording");
    expect_refusal("feint review veteran", "veteran");
}

TEST(three_commands_of_the_manual_find_a_habit_mend_it_and_prove_the_gain)
{
    set_up();
    output_of("sed -n '/^feint review/,/^\\.fi/p' \"$SOURCE\"/man/feint-lab.6 |"
              "sed '$d; s/\\\\-/-/g' | sed \"s/.(aq/'/g\" >recipe");
    const char *text = output_of("sed '/^feint/s/$/ --seed 1/' recipe | sh -e");
    EXPECT_TEXT(text, "of the task 'finish'.");
    EXPECT_TEXT(text, "H1 accepted");
}

TEST(a_brain_that_has_the_check_is_not_told_to_switch_it_on)
{
    set_up();
    EXPECT_TEXT(output_of("feint review master perfect --games 200 --seed 1"),
                "tighten the margins of 'check'");
}
