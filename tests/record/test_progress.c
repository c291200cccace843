#include "record/progress.h"
#include "support/shell.h"

#define FOLDER ".local/state/feint"
#define PROGRESS FOLDER "/progress.jsonl"

static struct error error;

static struct score against(const char *name)
{
    const struct progress progress = progress_read(&test_arena);
    return progress_find(&progress, CONTEST_BOUT, name);
}

TEST(wins_stay_however_long_the_file_grows)
{
    ck_assert(
        progress_add((struct progress_entry){CONTEST_BOUT, "recruit", true, .rounds = 9}, &error));
    output_of("echo >>" PROGRESS
              "; yes '{\"format\": 1, \"contest\": \"bout\", \"name\": \"hexer\", "
              "\"won\": false, \"rounds\": 20}' | head -n 60000 >>" PROGRESS);
    output_of("test $(wc -c <" PROGRESS ") -gt 4194304");
    ck_assert(
        progress_add((struct progress_entry){CONTEST_BOUT, "hexer", true, .rounds = 12}, &error));

    const struct progress progress = progress_read(&test_arena);
    const struct score hexer = progress_find(&progress, CONTEST_BOUT, "hexer");
    ck_assert_int_eq(progress_find(&progress, CONTEST_BOUT, "recruit").best, 9);
    ck_assert(hexer.played == 60001 && hexer.won == 1 && hexer.best == 12);
    ck_assert_int_eq(progress.broken.count, 0);
    ck_assert_str_eq(output_of("find .local -type d ! -perm 700"), "");
}

TEST(a_damaged_line_costs_only_itself_and_is_named)
{
    write_file(
        PROGRESS,
        "\357\273\277{\"contest\": \"bout\", \"name\": \"a\", \"won\": true, \"rounds\": 7}\r\n"
        "\r\n{\"contest\": \"of a later version\"}\r\n{\"contest\": \"bo");
    ck_assert(progress_add((struct progress_entry){CONTEST_BOUT, "a", true, .rounds = 8}, &error));
    ck_assert_int_eq(against("a").won, 2);
    const struct broken_files broken = progress_read(&test_arena).broken;
    ck_assert_int_eq(broken.count, 1);
    EXPECT_TEXT(broken.files[0].why, "progress.jsonl:4:1: this line is damaged");
}

TEST(a_battle_counts_against_its_opponent_and_an_older_one_against_nobody)
{
    write_file(PROGRESS,
               "{\"contest\": \"skirmish\", \"name\": \"ford\", \"won\": true, \"rounds\": 7}");
    ck_assert(progress_add(
        (struct progress_entry){CONTEST_SKIRMISH, "ford", true, 9, .opponent = "commander"},
        &error));
    ck_assert(progress_add(
        (struct progress_entry){CONTEST_SKIRMISH, "ford", false, 5, .opponent = "marshal"},
        &error));
    const struct progress progress = progress_read(&test_arena);
    const struct score all = progress_find(&progress, CONTEST_SKIRMISH, "ford"),
                       commander = progress_against(&progress, "ford", "commander"),
                       marshal = progress_against(&progress, "ford", "marshal");
    ck_assert(all.played == 3 && all.won == 2 && all.best == 7);
    ck_assert(commander.played == 1 && commander.best == 9);
    ck_assert(marshal.played == 1 && marshal.won == 0);
}

TEST(an_aided_win_is_marked_and_sets_no_record)
{
    const struct progress_entry wins[] = {
        {CONTEST_SKIRMISH, "ford", true, 5, .aid.retaken = true},
        {CONTEST_SKIRMISH, "ford", true, .rounds = 9},
        {CONTEST_SKIRMISH, "ford", true, 6, .aid.delegated = true}};
    for (int i = 0; i < COUNT_OF(wins); i++)
        ck_assert(progress_add(wins[i], &error));
    const struct progress progress = progress_read(&test_arena);
    const struct score score = progress_find(&progress, CONTEST_SKIRMISH, "ford");
    ck_assert(score.won == 3 && score.aided == 2 && score.best == 9);
    ck_assert_str_eq(aid_words(score.aid), "AI helped");
}

TEST(what_is_no_file_is_neither_read_nor_written_and_says_why)
{
    static const char *const wrecks[][2] = {
        {"mkfifo", "a pipe"}, {"mkdir", "a folder"}, {"ln -s nowhere", "a link to nothing"}};
    for (int i = 0; i < COUNT_OF(wrecks); i++) {
        shell("rm -rf .local; mkdir -p " FOLDER "; %s " PROGRESS, wrecks[i][0]);
        const struct broken_files broken = progress_read(&test_arena).broken;
        ck_assert_int_eq(broken.count, 1);
        EXPECT_TEXT(broken.files[0].why, wrecks[i][1]);
        ck_assert(
            !progress_add((struct progress_entry){CONTEST_BOUT, "a", true, .rounds = 8}, &error));
        EXPECT_TEXT(error.text, wrecks[i][1]);
    }
}
