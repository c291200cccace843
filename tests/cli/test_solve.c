#include "content/solvable.h"
#include "support/shell.h"

#define SMALL " --set rules.hp=8,rules.heals=0 --format json"

static bool was_cached(void)
{
    const json_t *answer = json_from("feint solve" SMALL);
    ck_assert_double_eq_tol(report_real(answer, "value"), 0.5, 1e-6);
    return json_is_true(report_field(answer, "timing.cached"));
}

TEST(solve_gives_the_values_and_the_mixes)
{
    const json_t *answer = json_from("feint solve --me charge=1 --foe hp=4,stunned=1" SMALL);
    ck_assert_double_eq_tol(report_real(answer, "value_if_second"), 1, 1e-6);
    ck_assert_double_eq_tol(report_real(answer, "mix_if_first.attack"), 1, 1e-6);
    answer = json_from("feint solve --me hp=4" SMALL);
    ck_assert_double_lt(report_real(answer, "value"), 0.5);
    ck_assert_double_eq_tol(
        2 * report_real(answer, "value"),
        report_real(answer, "value_if_first") + report_real(answer, "value_if_second"), 1e-6);
}

TEST(solve_s_json_has_what_each_action_wins_as_its_text_does)
{
#define POSITION "feint solve --me hp=6,last=block --foe charge=1 --set rules.hp=8,rules.heals=0"
    static const char *const orders[][2] = {{"If I am first", "wins_if_first"},
                                            {"If I am second", "wins_if_second"}};
    const json_t *answer = json_from(POSITION " --format json");
    const char *text = output_of(POSITION), *action;
    ck_assert_str_eq(report_text(answer, "me.last"), "block");
    for (int i = 0; i < COUNT_OF(orders); i++) {
        json_t *wins = report_field(answer, orders[i][1]), *value;
        ck_assert_int_eq(json_object_size(wins), 5);
        json_object_foreach (wins, action, value)
            EXPECT_TEXT(strstr(text, orders[i][0]),
                        arena_format(&test_arena, "%-7s wins %5.1f%%", action,
                                     100 * json_real_value(value)));
    }
}

TEST(a_damaged_or_half_written_table_is_made_again)
{
    ck_assert(!was_cached());
    ck_assert(was_cached());
    output_of("printf x | dd of=$(echo .cache/feint/*) bs=1 seek=5003 conv=notrunc");
    ck_assert(!was_cached());
    output_of("truncate -s 9000 .cache/feint/*");
    ck_assert(!was_cached());
    ck_assert(was_cached());
    const struct ran ran = shell("XDG_CACHE_HOME=/dev/null feint solve" SMALL);
    ck_assert_int_eq(ran.status, 0);
    EXPECT_TEXT(ran.err, "not cached");
}

TEST(rules_too_large_are_refused_and_nothing_else_waits_for_the_solver)
{
    expect_refusal("feint solve --set rules.hp=57", "too large to solve");
    expect_refusal("feint match perfect random --set rules.weak_turns=99", "too large to solve");
    output_of("feint match master champion --games 2 && test ! -e .cache");
}

TEST(a_refusal_names_the_true_limit_and_the_rule_at_fault)
{
    static const struct {
        const char *rules, *limit, *largest;
    } cases[] = {
        {"rules.hp=56", "32 million states", "expected at most rules.hp=55,"},
        {"rules.hp=9999", "32 million states", "expected at most rules.hp=55,"},
        {"rules.hp=1,rules.weak_turns=10", "120,000 states",
         "expected at most rules.weak_turns=9,"},
        {"rules.hp=2,rules.heals=10,rules.weak_turns=0", "9 heals",
         "expected at most rules.heals=9,"},
        {"rules.hp=90,rules.stun_wait=99", "1200 combinations",
         "expected rules.stun_wait=2 and at most rules.hp=55,"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct ran ran =
            shell("feint sweep rules.round_limit=1 perfect random --set %s", cases[i].rules);
        ck_assert_int_eq(ran.status, 2);
        EXPECT_TEXT(ran.err, cases[i].limit);
        EXPECT_TEXT(ran.err, cases[i].largest);
    }
    expect_refusal("feint solve --set rules.hp=56", "expected at most rules.hp=55,");
    expect_refusal("feint sweep rules.hp=2,56 perfect random", "expected at most rules.hp=55,");
    struct rules rules = *default_rules();
    struct error error;
    rules.hp = 55;
    ck_assert(solvable_check(&rules, &error));
    rules.hp = 1;
    rules.weak_turns = 9;
    ck_assert(solvable_check(&rules, &error));
    if (test_size(false, true))
        output_of("feint solve --set rules.hp=1,rules.weak_turns=9");
}

TEST(perfect_plays_the_rules_of_each_match)
{
    const json_t *sweep =
        json_from("feint sweep rules.hp=6,8 perfect random --games 400 --seed 1" SMALL);
    ck_assert_double_gt(report_real(sweep, "matches.0.score"), 0.65);
    ck_assert_double_gt(report_real(sweep, "matches.1.score"), 0.65);
}
