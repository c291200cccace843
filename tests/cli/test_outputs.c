/* What the program writes takes the place of nothing of the user's, and can be read back. */
#include "support/shell.h"

/* None has the name of a data file, so only having been read can protect it. */
static void write_inputs(void)
{
    write_file("base", "extends: recruit\n");
    write_file("mine", "extends: ./base\n");
    write_file("moves", "attack\n");
    write_file("settings", "");
    output_of("cp \"$SOURCE\"/data/scenarios/drill.yaml field; mkdir sub");
}

static void expect_kept(const char *match, const char *output, const char *file)
{
    const char *before = read_file(file);
    expect_refusal(arena_format(&test_arena, "feint match %s --games 2 %s", match, output),
                   "would overwrite");
    ck_assert_str_eq(read_file(file), before);
}

TEST(no_output_replaces_an_input_however_it_is_spelled)
{
    static const char *const cases[][2] = {
        {"./mine recruit", "mine"},
        {"recruit ./mine:lookahead=1", "base"},
        {"script:@moves recruit", "moves"},
        {"recruit recruit --config settings", "settings"},
        {"mob mob --scenario ./field", "field"},
    };
    write_inputs();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *match = cases[i][0], *file = cases[i][1];
        output_of(arena_format(&test_arena, "ln -sf %s soft; ln -f %s hard; ln -f %s sub/%s", file,
                               file, file, "game-000001.feint"));
        expect_kept(match, arena_format(&test_arena, "--trace %s", file), file);
        expect_kept(match, arena_format(&test_arena, "--trace $PWD/sub/../%s", file), file);
        expect_kept(match, "--trace soft", file);
        expect_kept(match, "--trace hard", file);
        expect_kept(match, "--record sub", file);
    }
}

TEST(no_trace_replaces_a_data_file_or_anything_that_a_bot_might_read)
{
    const char *config = write_file(".config/feint/config.yaml", "lookahead: 1\n");
    expect_kept("recruit recruit", "--trace ~/.config/feint/config.yaml", config);
    expect_kept("recruit recruit --no-config", "--trace .config/feint/config.yaml", config);
    write_file("mine.yaml", "extends: recruit\n");
    expect_kept("./mine.yaml recruit", "--trace mine.yaml", "mine.yaml");

    write_file("bot", ". ./helper\n");
    write_file("helper", "yes attack\n");
    expect_kept("'exec:sh bot' recruit", "--trace bot", "bot");
    expect_kept("'exec:sh bot' recruit", "--trace helper", "helper");
}

TEST(a_new_config_replaces_no_link)
{
    ck_assert_int_eq(shell("ln -s away/config link; feint config --init --config link").status, 1);
    ck_assert_str_eq(output_of("readlink link"), "away/config\n");
}

TEST(an_earlier_trace_or_a_scratch_file_is_replaced)
{
#define BOT_MATCH "feint match 'exec:yes attack' recruit --seed 1 --bot-timeout 20000 --trace t"
    output_of(": >t && " BOT_MATCH " --games 2 && " BOT_MATCH " --game 7");
    ck_assert_int_eq(report_count(json_from("head -n 1 t"), "game"), 7);
    output_of("echo scratch >t; feint match mob mob --scenario drill --game 3 --trace t");
    ck_assert_int_eq(report_count(json_from("head -n 1 t"), "game"), 3);
    output_of(BOT_MATCH " --game 1");
}

TEST(a_used_folder_of_recordings_gets_a_warning)
{
#define RECORD "feint match random random --seed 1 --record r "
    write_file("r/notes-1.txt", "");
    ck_assert_str_eq(shell(RECORD "--games 6 --shard 1/2; " RECORD "--games 6 --shard 2/2").err,
                     "");
    const struct ran ran = shell(RECORD "--games 2");
    ck_assert_int_eq(ran.status, 0);
    EXPECT_TEXT(ran.err, "r already holds recordings; this match may replace 2, and leaves 4");
    EXPECT_TEXT(shell(RECORD "--game 9").err, "may replace 0, and leaves 6");
    EXPECT_TEXT(shell(RECORD "--games 6 --shard 2/2").err, "may replace 4, and leaves 1");
}

TEST(a_set_up_too_large_to_read_back_is_not_recorded)
{
    output_of("{ printf 'about: &long '; head -c 3000000 /dev/zero | tr '\\0' x; echo\n"
              "echo classes:; seq 12 | sed 's/.*/  c&: {about: *long}/'; } >big.yaml");
    output_of("cat >>big.yaml <<.\nsize: [9, 3]\nsides:\n"
              "- {name: W, squads: [{name: S, at: [3, 1], units: {soldier: 1}}]}\n"
              "- {name: E, mirror: true}\n.");
    const struct ran ran = shell("feint match mob mob --scenario big.yaml --games 1 --record r");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "32 MiB for a line");
    ck_assert_str_eq(output_of("ls r"), "");
}

TEST(merge_reads_any_number_of_shards_from_one_file)
{
    output_of("feint match recruit random --games 4000 --seed 1 --shard 1/2000 --format json >one\n"
              "awk '{ for (i = 1; i <= 2000; i++) { line = $0;"
              " sub(/\"index\": 1,/, \"\\\"index\\\": \" i \",\", line); print line } }' one >all\n"
              "test $(wc -c <all) -gt 4194304");
    ck_assert_int_eq(report_count(json_from("feint merge - --format json <all"), "games"), 4000);
    expect_refusal(
        "{ printf '\\357\\273\\277'; sed 's/$/\\r/;3q' all; echo '{,'; } | feint merge -",
        "-:4:2: ");
}

TEST(a_trace_shares_no_file_with_another_output)
{
#define TRACED "feint match veteran recruit --games 2 --seed 1 --format csv --trace "
    expect_refusal(TRACED "same >same", "other output");
    ck_assert_int_eq(shell(TRACED "same 2>same").status, 2);
    expect_refusal("mkdir r; " TRACED "./r/game-000001.feint --record r", "would both write");
    ck_assert_str_eq(output_of("ls r"), "");
    output_of(TRACED "r/trace --record r >report && " TRACED "/dev/stdout >both");
    output_of("head -n $(wc -l <r/trace) both | cmp - r/trace");
    ck_assert_str_eq(output_of("wc -l <both"), output_of("cat r/trace report | wc -l"));
}
