/* `feint generate`, and matches on generated fields. */
#include "support/shell.h"

#define MATCH "feint match commander mob --scenario generated --seed 5 "

TEST(every_generated_field_passes_check_with_no_warning)
{
    const int count = test_size(40, 1000);
    const struct ran ran = shell("for i in $(seq %d); do feint generate --seed $i >$i.yaml; done\n"
                                 "feint check *.yaml | grep -c ': ok: scenario'",
                                 count);
    ck_assert_str_eq(ran.err, "");
    ck_assert_str_eq(ran.out, arena_format(&test_arena, "%d\n", count));
}

TEST(a_field_s_first_line_is_the_command_that_makes_it_again)
{
    output_of("feint generate >a.yaml && head -1 a.yaml | cut -c3- | sh | cmp - a.yaml");
    EXPECT_TEXT(output_of("feint generate --mode rout --seed 4"), "mode: rout");
    EXPECT_TEXT(output_of("feint generate --mode Capture --seed 1"), "mode: capture");
    expect_refusal("feint generate --mode survive", "unknown mode 'survive'");
    expect_refusal("feint generate --mode rout capture", "cannot be both rout and capture");
    expect_refusal("feint match mob mob --scenario generated:wood", "unknown kind of field 'wood'");
}

TEST(each_pair_has_a_field_of_its_own_on_any_jobs_and_in_any_shard)
{
    output_of(MATCH "--games 12 --jobs 1 --trace one && " MATCH
                    "--games 12 --jobs 3 --trace many &&"
                    "for i in 1 2 3 4; do " MATCH "--games 12 --shard $i/4 --trace t$i; done &&"
                    "cmp one many && cat t? | cmp - one");
    ck_assert_str_eq(output_of("grep '\"field\"' one | sed 's/.*seed//' | sort | uniq -c | "
                               "grep -c '^ *2 '"),
                     "6\n");
}

TEST(any_game_s_field_can_be_printed_and_the_game_played_again_on_that_file)
{
    output_of(MATCH "--game 7 --trace made && feint generate --seed 5 --game 7 >f.yaml &&" MATCH
                    "--game 7 --scenario ./f.yaml --trace read && sed 1d made | cmp - read");
}

TEST(recordings_of_generated_games_verify)
{
    output_of(MATCH
              "--games 4 --record r && for f in r/*; do feint replay $f --verify || exit; done");
    ck_assert_str_eq(output_of("head -qn1 r/* | grep -o 'This is field [0-9]*' | uniq | grep -c ."),
                     "2\n");
}

TEST(a_user_s_own_scenario_of_that_name_still_opens)
{
    output_of("d=${XDG_DATA_HOME:-$HOME/.local/share}/feint/scenarios; mkdir -p $d &&"
              "feint generate --seed 1 | sed s/West/Mine/ >$d/generated.yaml");
    EXPECT_TEXT(output_of(MATCH "--games 2"), "Mine won");
    EXPECT_TEXT(output_of(MATCH "--games 2 --scenario generated:shipped"), "West won");
}

/* A side captures a zone twice in one game only if it has lost it between. */
TEST(posts_are_taken_and_retaken)
{
    /* A trace is slow to write, so it stops at the first field that shows it. */
    output_of("for seed in $(seq 20); do feint match commander commander --scenario "
              "generated:capture --seed $seed --games 4 --trace t$seed >/dev/null || exit 1\n"
              "grep '\"type\": \"capture\"' t$seed | sed 's/\"round\": [0-9]*//' | sort | uniq -d |"
              " grep -q . && exit 0; done; exit 1");
}
