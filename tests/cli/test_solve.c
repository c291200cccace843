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

TEST(perfect_plays_the_rules_of_each_match)
{
    const json_t *sweep =
        json_from("feint sweep rules.hp=6,8 perfect random --games 400 --seed 1" SMALL);
    ck_assert_double_gt(report_real(sweep, "matches.0.score"), 0.65);
    ck_assert_double_gt(report_real(sweep, "matches.1.score"), 0.65);
}
