/* `feint train`, and the judges that it makes, as a user meets them. */
#include "support/shell.h"

#define SMALL "--set rules.hp=12,rules.heals=0"
#define STANDARD ".local/share/feint/judges/standard.yaml"
#define TRAIN "feint train --positions 3000 "

/* The rounds of a few games, after the word "warned" if anything was said on standard error. */
static const char *rounds_of(const char *player, const char *options)
{
    const struct ran ran =
        shell("feint match %s veteran --games 6 --seed 1 --trace trace %s >report && cat trace",
              player, options);
    ck_assert_int_eq(ran.status, 0);
    return arena_format(&test_arena, "%s%s", ran.err[0] ? "warned\n" : "", ran.out);
}

static bool was_warned(const char *rounds)
{
    return strncmp(rounds, "warned\n", strlen("warned\n")) == 0;
}

TEST(one_seed_gives_one_file_and_another_another)
{
    output_of(TRAIN "--seed 5 --out a.yaml && " TRAIN "--seed 5 --out b.yaml && " TRAIN
                    "--seed 6 --out c.yaml");
    ck_assert_str_eq(read_file("a.yaml"), read_file("b.yaml"));
    ck_assert_str_ne(strstr(read_file("a.yaml"), "output:"),
                     strstr(read_file("c.yaml"), "output:"));
    EXPECT_TEXT(output_of("feint check a.yaml"), "ok: judge");
}

TEST(the_shipped_judge_is_made_again_from_its_seed)
{
    const char *shipped = read_file(SOURCE_DIR "/data/judges/standard.yaml");
    output_of(test_size(false, true) ? "feint train --out made.yaml"
                                     : "cp \"$SOURCE\"/data/judges/standard.yaml made.yaml");
    ck_assert(strcmp(read_file("made.yaml"), shipped) == 0);

    /* Training replaces only what it wrote, so this shows that nobody has edited it since. */
    output_of(TRAIN "--out made.yaml");
}

TEST(under_other_rules_a_brain_says_that_it_uses_its_weights_until_a_judge_is_trained)
{
    EXPECT_TEXT(shell("feint match master random --games 2 " SMALL).err,
                "master has no judge for these rules");
    const char *fallen_back = rounds_of("master", SMALL);
    ck_assert(was_warned(fallen_back));
    ck_assert_str_eq(strchr(fallen_back, '\n') + 1, rounds_of("master:judge=none", SMALL));
    ck_assert(!was_warned(rounds_of("master", "--set rules.round_limit=20")));

    output_of(TRAIN SMALL " --out mine.yaml");
    const char *judged = rounds_of("master:judge=./mine.yaml", SMALL);
    ck_assert(!was_warned(judged));
    ck_assert_str_ne(judged, strchr(fallen_back, '\n') + 1);
    ck_assert(was_warned(rounds_of("master", SMALL)));

    const char *usual = rounds_of("master", "");
    EXPECT_TEXT(output_of(TRAIN SMALL), "/feint/judges/hp-12-heals-0.yaml");
    ck_assert_str_eq(rounds_of("master", SMALL), judged);
    ck_assert_str_eq(rounds_of("master", ""), usual);
}

TEST(a_sweep_of_a_rule_says_where_there_is_no_judge)
{
    const char *said = shell("feint sweep rules.hp=8,24 master random --games 2").err;
    EXPECT_TEXT(said, "master has no judge for rules.hp=8");
    ck_assert_ptr_null(strstr(said, "24"));
}

TEST(a_brain_names_a_judge_from_its_own_folder_and_weights_put_an_inherited_one_aside)
{
    output_of(TRAIN "--out folder/mine.yaml");
    write_file("folder/named.yaml", "extends: master\njudge: ./mine.yaml");
    write_file("folder/weighed.yaml", "extends: master\nweights: {hp: 0.168}");
    const char *named = rounds_of("folder/named.yaml", "");
    ck_assert_str_eq(named, rounds_of("master:lookahead=2,judge=folder/mine.yaml", ""));
    ck_assert_str_ne(named, rounds_of("master", ""));
    ck_assert_str_eq(rounds_of("folder/weighed.yaml", ""), rounds_of("master:judge=none", ""));

    write_file("empty.yaml", "extends: master\nweights:\n#  hp: 0.168");
    ck_assert_str_eq(rounds_of("./empty.yaml", ""), rounds_of("master", ""));

    write_file("lost.yaml", "extends: master\njudge: standrad");
    expect_refusal("feint check lost.yaml", "lost.yaml:2:8: unknown judge 'standrad'");
}

TEST(a_broken_judge_among_the_user_s_costs_only_itself)
{
    const char *usual = rounds_of("master", "");
    output_of(TRAIN "--out " STANDARD " && sed -i 17d " STANDARD);
    const char *passed_over = rounds_of("master", "");
    ck_assert(was_warned(passed_over));
    ck_assert_str_eq(strchr(passed_over, '\n') + 1, usual);
    EXPECT_TEXT(shell("feint plan master").err, "standard.yaml:16:3: hp has 23 rows");
}

TEST(shards_played_with_different_judges_are_not_merged)
{
#define SHARD "feint match master random --games 4 --seed 1 --format json --shard "
    output_of(SHARD "1/2 >1 && " TRAIN SMALL " && " SHARD "2/2 >2 && feint merge 1 2");
    output_of(TRAIN "--out " STANDARD " && " SHARD "2/2 >2");
    expect_refusal("feint merge 1 2", "judge for player A");
}

TEST(training_writes_over_its_own_work_and_nothing_else)
{
    output_of("touch j.yaml && " TRAIN "--out j.yaml && " TRAIN "--seed 2 --out j.yaml");
    EXPECT_TEXT(read_file("j.yaml"), "--seed 2");

    output_of("sed 's/^output: -*[0-9]*/output: 1999/' j.yaml >edited.yaml; mkdir folder");
    write_file("notes", "mine");
    expect_refusal("feint train --out edited.yaml", "edited.yaml: this is there already");
    expect_refusal("feint train --out notes", "notes: this is there already");
    expect_refusal("feint train --out folder", "folder: this is there already");
    expect_refusal("feint train --out notes/j.yaml", "notes/j.yaml: cannot write it");
    expect_refusal("feint train --out new/", "expected a file");
    expect_refusal("feint train --out ''", "expected a file");
    EXPECT_TEXT(read_file("edited.yaml"), "output: 1999");
    ck_assert_str_eq(read_file("notes"), "mine");
}

/* The folder is made just before the work begins, and after the signal is caught. */
TEST(an_interrupted_training_writes_nothing)
{
    const struct ran ran = shell("feint train --positions 1000000000 --out new/j.yaml & "
                                 "until [ -d new ]; do sleep 0.01; done; kill $!; wait $!");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "interrupted");
    ck_assert_str_eq(output_of("ls -A new"), "");
}

TEST(a_bad_judge_is_refused_with_its_line_and_cause)
{
    static const struct {
        const char *edit, *words;
    } faults[] = {
        {"s/^output: -*[0-9]*/output: 2001/", "j.yaml:14:9: weight 1 of this row is '2001'"},
        {"17s/ -*[0-9]*$/ 0.5/", "j.yaml:17:7: weight 32 of this row is '0.5'"},
        {"17s/$/ 1/", "j.yaml:17:7: this row has 33 weights; expected 32"},
        {"17s/- .*/- [1]/", "j.yaml:17:7: this is a list; expected a row"},
        {"17d", "j.yaml:16:3: hp has 23 rows; expected 24"},
        {"s/hp: 24/hp: 30/", "j.yaml:16:3: hp has 24 rows; expected 30"},
        {"s/hp: 24/hp: 0/", "j.yaml:4:7: rules.hp is '0'"},
        {"s/^  can_kill/  can_kil/", "unknown key 'can_kil'"},
        {"/^foe:/,$d", "expected the key 'foe'"},
    };
    output_of(TRAIN "--out good.yaml");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        shell("sed '%s' good.yaml >j.yaml", faults[i].edit);
        expect_refusal("feint check j.yaml", faults[i].words);
        expect_refusal("feint plan master:judge=j.yaml", faults[i].words);
    }

    output_of("printf '\\357\\273\\277' >j.yaml; sed 's/$/\\r/;s/^me/ME/' good.yaml >>j.yaml");
    ck_assert_str_eq(rounds_of("master:judge=j.yaml", ""), rounds_of("master:judge=good.yaml", ""));
}

TEST(a_trial_takes_over_from_neither_the_shipped_judge_nor_a_better_trained_one)
{
    const char *usual = rounds_of("master", "");
    EXPECT_TEXT(output_of(TRAIN), "feint match master:judge=standard-trial master");
    ck_assert_str_eq(rounds_of("master", ""), usual);
    ck_assert_str_ne(rounds_of("master:judge=standard-trial", ""), usual);

    output_of(TRAIN SMALL);
    const char *trained = rounds_of("master", SMALL);
    EXPECT_TEXT(output_of("feint train --positions 10 " SMALL), "hp-12-heals-0-trial.yaml");
    ck_assert_str_eq(rounds_of("master", SMALL), trained);
    EXPECT_TEXT(output_of("feint train --positions 4000 " SMALL), "now use this one");
}
