/* Exit statuses and reports when the program's surroundings turn against it. */
#include "support/shell.h"

/* Runs a command, signals it as soon as the condition holds, and gives it ten seconds to end. */
static struct ran terminated(const char *command, const char *condition)
{
    return shell("timeout -s KILL 10 sh -c 'echo $$ >pid; exec %s' &\n"
                 "until test -s pid && %s; do sleep 0.01; done\n"
                 "kill $(cat pid); rm pid; wait $!",
                 command, condition);
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    static const char *const commands[] = {"--version",
                                           "match --help",
                                           "list",
                                           "config",
                                           "check veteran",
                                           "plan veteran",
                                           "solve --set rules.hp=2",
                                           "match random random --games 2 --explain",
                                           "sweep rules.hp=2,3 random random --games 2",
                                           "tournament random recruit --games 2 --format csv",
                                           "duel --plain"};
    for (int i = 0; i < 2 * COUNT_OF(commands); i++) {
        const struct ran ran = shell("feint %s %s", commands[i / 2], i % 2 ? ">&-" : ">/dev/full");
        ck_assert_msg(ran.status == 1, "%s: exit %d", commands[i / 2], ran.status);
        EXPECT_TEXT(ran.err, "cannot write the output");
    }
    const struct ran ran = shell("feint check veteran absent.yaml >/dev/full");
    ck_assert_int_eq(ran.status, 2);
}

TEST(a_closed_standard_file_is_never_one_of_the_programs_own)
{
    static const char *const closings[] = {">&-", "2>&-", ">&- 2>&-"};
    for (int i = 0; i < COUNT_OF(closings); i++) {
        const int status = closings[i][0] == '>';
        ck_assert_int_eq(
            shell("yes attack | feint duel --plain --vs script:debuff %s", closings[i]).status,
            status);
        EXPECT_TEXT(output_of("feint replay --verify .local/state/feint/replays/*; rm -r .local"),
                    "human won");
        ck_assert_int_eq(
            shell("feint match 'exec:yes nonsense' random --games 2 --trace t %s <&-", closings[i])
                .status,
            status);
        ck_assert_str_eq(read_file("t"), "");
    }
    ck_assert_int_eq(
        shell("feint match recruit random --explain --format json --trace t 2>&-").status, 1);
    ck_assert(!strstr(read_file("t"), "bids"));
    const struct ran ran = shell("feint duel --plain <&-");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "cannot read the input");
}

TEST(no_games_meet_no_expectation)
{
    const struct ran ran =
        shell("feint match random random --games 2 --seed 1 --shard 1/9 --expect-score 0.9");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "no game was played");
}

/* The bot signals at its first turn, and again at the end of its input. */
TEST(a_signal_that_comes_twice_still_gets_the_report)
{
    write_file("bot", "read _; read _; kill $(cat pid); while echo attack; read _; do :; done\n"
                      "kill $(cat pid)\n");
    static const char *const commands[] = {"match", "sweep rules.hp=5,6", "tournament"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const struct ran ran = shell(
            "sh -c 'echo $$ >pid; exec feint %s \"exec:sh bot\" random --jobs 1'", commands[i]);
        ck_assert_int_eq(ran.status, 1);
        EXPECT_TEXT(ran.out, "interrupted");
    }
}

/* Left alone, this one duel would take many minutes. */
TEST(a_signal_ends_a_long_duel)
{
    const struct ran ran = terminated(
        "feint match master master --jobs 1 --record r --set lookahead=3,chain.capacity=1,"
        "chain.length=16,chain.classes=round,rules.hp=9999,rules.round_limit=10000",
        "test -e r/game-000000.feint");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.out, "No game was finished");
    ck_assert_str_eq(output_of("ls r"), "");
}

/* Play can stall under these rules, so that one layer takes many seconds. */
TEST(a_signal_ends_the_solver_within_a_layer)
{
#define STALLING                                                                             \
    " --jobs 2 --set rules.hp=6,rules.weak_turns=12,rules.heals=0,rules.charge_max=9,rules." \
    "stun_wait=1,rules.attack=0,rules.charge_damage=1"
#define HAS_A_HELPER "test $(ls /proc/$(cat pid)/task | wc -l) -gt 1"
    struct ran ran = terminated("feint solve" STALLING, HAS_A_HELPER);
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "interrupted");
    ran = terminated("feint match perfect random" STALLING, HAS_A_HELPER);
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.out, "No game was finished");
    output_of("test ! -e .cache");
}
