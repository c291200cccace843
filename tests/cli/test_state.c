/* Tournaments and tunings that are stopped or killed, and taken up again. */
#include "support/shell.h"

/* Its one bot crashes now and then. It is slow enough for a match to be saved part way through. */
#define TOURNAMENT "feint tournament recruit 'exec:sh bot' random --games 60 --format json"
#define TUNING "feint tune recruit chain.capacity=0..8 --vs 'exec:sh bot' --games 400 --format json"

/* Once the file `fuse` has counted down, it sends a signal to Feint as a game starts. */
static void write_bot(const char *signal)
{
    write_file(
        "bot",
        arena_format(&test_arena,
                     "while read -r line; do case $line in\n"
                     "*'\"start\"'*) echo >>games; test -e slow && sleep 0.01\n"
                     "  [ -e fuse ] && [ $(wc -l <games) -ge $(cat fuse) ] &&\n"
                     "    rm fuse && kill -%s $(cat pid)\n"
                     "  case $line in *'7, \"rules\": {\"hp'*'\"fighters\"'*) exit 3;; esac;;\n"
                     "*'\"turn\"'*) echo attack;; esac; done\n",
                     signal));
}

/* Returns the games that the bot began. */
static int run_until(const char *command, int games, int status)
{
    write_file("games", "");
    write_file("fuse", arena_format(&test_arena, "%d", games));
    write_file("run", arena_format(&test_arena, "echo $$ >pid; exec %s --state state", command));
    ck_assert_int_eq(shell("sh run >report; exit $?").status, status);
    remove("fuse");
    return (int)strlen(read_file("games"));
}

TEST(a_tournament_that_is_killed_or_stopped_ends_as_an_unbroken_one_does)
{
    write_file("slow", "");
    write_bot("KILL");
    run_until(TOURNAMENT " --seed 5 --jobs 1 --record r", 45, 137);
    output_of("printf '{\"a\": 0, \"b' >>state; touch "
              "r/1-recruit-vs-2-exec_sh_bot/game-000001.feint.9.new");
    write_bot("TERM");
    run_until(TOURNAMENT " --jobs 2 --record r", 20, 1);
    remove("slow");
    /* Of its 120 games, each of the two runs has saved some. */
    ck_assert_int_lt(run_until(TOURNAMENT " --record r", 9999, 0), 100);
    expect_same_results("cat report", TOURNAMENT " --seed 5 --record whole");
    output_of("diff -r r whole");
    ck_assert_int_eq(run_until(TOURNAMENT, 9999, 0), 0);
    expect_same_results("cat report", TOURNAMENT " --seed 5");
}

TEST(a_tuning_that_is_killed_or_stopped_ends_as_an_unbroken_one_does)
{
    write_bot("KILL");
    run_until(TUNING " --seed 5 --out mine.yaml", 100, 137);
    write_bot("TERM");
    run_until(TUNING " --out mine.yaml", 100, 1);
    ck_assert_int_lt(run_until(TUNING " --out mine.yaml", 9999, 0), 300);
    output_of("mv mine.yaml resumed.yaml");
    ck_assert_str_eq(read_file("report"), output_of(TUNING " --seed 5 --out mine.yaml"));
    ck_assert_str_eq(read_file("resumed.yaml"), read_file("mine.yaml"));
}

/* Kills the command at 20 random moments, each before it could have finished. */
static void kill_often(const char *command)
{
    struct rng rng = {1};
    for (int i = 0; i < 20; i++)
        ck_assert_int_eq(shell("timeout -s KILL 0.%03d %s --jobs 1 --state state; exit $?",
                               20 + rng_below(&rng, 250), command)
                             .status,
                         137);
    ck_assert_str_ne(read_file("state"), "");
}

LONG_TEST(twenty_kills_change_no_result)
{
#define LONG_TOURNAMENT \
    "feint tournament veteran champion recruit --games 12000 --seed 7 --format json"
#define LONG_TUNING                                                                              \
    "feint tune veteran weights.hp=0..0.5 --vs champion --out mine.yaml --seed 7 --games 40000 " \
    "--format json"
    kill_often(LONG_TOURNAMENT);
    expect_same_results(LONG_TOURNAMENT " --state state", LONG_TOURNAMENT);
    remove("state");
    kill_often(LONG_TUNING);
    ck_assert_str_eq(output_of(LONG_TUNING " --state state"), output_of(LONG_TUNING));
}

TEST(a_state_file_is_refused_and_left_alone_unless_it_fits)
{
#define BEGUN "feint tournament ./mine.yaml random --games 10 --state state"
    write_file("mine.yaml", "extends: recruit");
    output_of(BEGUN " --seed 1; cp state kept");
    expect_refusal(BEGUN " --seed 2", "a different 'seed'");
    expect_refusal(BEGUN " --games 12", "a different 'games'");
    expect_refusal(BEGUN " --set rules.hp=9", "a different 'rules'");
    expect_refusal(BEGUN " veteran", "a different 'players'");
    expect_refusal("flock state " BEGUN, "another run is using it");
    expect_refusal("feint tune veteran weights.hp=0..1 --vs random --out o.yaml --state state",
                   "a different 'command'");
    write_file("mine.yaml", "extends: veteran");
    expect_refusal(BEGUN, "a different 'players'");
    output_of("cmp state kept; sed -i '2s/\"a\": 0/\"a\": 1/' state");
    expect_refusal(BEGUN, "state:2:1: this state file is damaged");

    write_file("state", "My notes");
    expect_refusal(BEGUN, "this is no state file");
    ck_assert_str_eq(read_file("state"), "My notes");
    expect_refusal("feint tournament random random --state .", "a folder");
    expect_refusal("feint tournament random random --state no/such", "cannot write it");
    expect_refusal("feint tune veteran weights.hp=0..1 --vs random --out o.yaml --state ./o.yaml",
                   "would both write");
}
