#include "support/tty.h"

/* A bot in the shell that runs `answer` for each turn. */
static void write_bot(const char *first, const char *answer)
{
    write_file("bot", arena_format(&test_arena,
                                   "echo $$ >>starts; %s\nwhile read -r line; do\n"
                                   "case $line in *'\"turn\"'*) %s;; esac\ndone\n",
                                   first, answer));
}

static const json_t *bot_in_match(const char *options)
{
    const char *command = arena_format(
        &test_arena, "feint match 'exec:sh bot' script:attack --games 4 --jobs 1 --format json %s",
        options);
    return report_field(json_from(command), "players.0");
}

static void expect_forfeits(const char *answer, const char *reason, const char *options)
{
    remove("starts");
    write_bot("", answer);
    const json_t *bot = bot_in_match(options);
    ck_assert_int_eq(report_count(bot, "forfeits"), 4);
    ck_assert_int_eq(report_count(report_field(bot, "forfeit_reasons"), reason), 4);
    if (!options[0])
        ck_assert_str_eq(output_of("sort -u starts | wc -l"), "4\n");
}

TEST(a_bot_that_breaks_the_protocol_forfeits_and_is_restarted)
{
    expect_forfeits("echo attack; exit 3", "exit", "");
    expect_forfeits("sleep 1000", "timeout", "--bot-timeout 30");
    expect_forfeits("echo banana", "nonsense", "");
    expect_forfeits("printf 'attack\\0x\\n'", "nonsense", "");
    expect_forfeits("echo '{\"decline\": [\"legall\"]}'", "nonsense", "");
    expect_forfeits("while echo '{\"decline\": []}'; do sleep 0.01; done", "timeout",
                    "--bot-timeout 50");
    expect_forfeits("echo heal", "illegal", "");
    expect_forfeits("yes | tr -d '\\n'", "long_line", "");
    expect_forfeits("echo debuff; exit 127", "exit", "");
}

TEST(one_process_plays_many_games_and_may_flood_its_standard_error)
{
    write_bot("", "head -c 300000 /dev/zero >&2; printf ' Attack\\r\\n'");
    const json_t *bot = bot_in_match("--bot-timeout 20000");
    ck_assert_int_eq(report_count(bot, "forfeits"), 0);
    ck_assert_int_eq(report_count(bot, "actions.attack"), 24);
    ck_assert_str_eq(output_of("wc -l <starts"), "1\n");
}

TEST(a_bot_that_cannot_start_is_an_error_and_not_a_rating)
{
    write_file("plain", "not a program");
    static const char *const commands[] = {
        "feint match exec:./absent random",
        "feint match random exec:./plain",
        "feint match recruit 'exec:python3 nosuch.py' --expect-score 0.9 --bot-timeout 20000",
        "feint match recruit exec:true",
        "feint match recruit 'exec:read _; read _; kill -KILL $$'",
        "feint match recruit 'exec:sleep 1000 & exit 4' --bot-timeout 300",
        "env --ignore-signal=CHLD feint match exec:nosuchbot recruit",
        "feint sweep lookahead=0,1 recruit exec:false",
        "feint match exec:false random --record games"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const struct ran ran = shell("%s --games 4", commands[i]);
        ck_assert_msg(ran.status == 1, "%s: exit %d", commands[i], ran.status);
        ck_assert_str_eq(ran.out, "");
        EXPECT_TEXT(ran.err, "cannot start the bot");
    }
    ck_assert_str_eq(output_of("ls games"), "");
    EXPECT_TEXT(shell("feint tune veteran weights.hp=0..1 --vs exec:false --out x.yaml").err,
                "cannot start the bot");
    EXPECT_TEXT(shell("env --ignore-signal=CHLD feint match 'exec:exit 5' recruit").err,
                "with status 5");
}

TEST(a_bot_that_ever_answers_only_forfeits)
{
    write_bot("test -e ran && exit; touch ran", "echo attack; exit");
    ck_assert_int_eq(report_count(bot_in_match("--games 30"), "forfeit_reasons.exit"), 30);
    remove("starts");
    write_bot("[ $(wc -l <starts) -le 3 ] && exit", "echo attack");
    ck_assert_int_eq(report_count(bot_in_match("--games 30"), "forfeits"), 3);
}

TEST(a_bot_that_keeps_timing_out_is_dropped_and_forfeits_the_rest)
{
    write_bot("", ":");
    const json_t *bot = bot_in_match("--games 500 --bot-timeout 100");
    ck_assert_int_eq(report_count(bot, "forfeit_reasons.timeout"), 500);
    ck_assert_int_eq(report_count(bot, "unplayed"), 497);
    const struct ran ran = shell("feint match 'exec:sh bot' random --bot-timeout 30");
    EXPECT_TEXT(ran.err, "is its output flushed?");
    EXPECT_TEXT(ran.out, "dropped    for timing out");
    EXPECT_TEXT(shell("feint tune veteran weights.hp=0..1 --vs 'exec:sh bot' --out x.yaml "
                      "--bot-timeout 30")
                    .err,
                "was dropped");
}

TEST(a_game_that_is_finished_wipes_out_a_bot_s_timeouts)
{
    write_file("bot", "while read -r line; do case $line in\n"
                      "*'\"start\"'*) echo >>games;;\n"
                      "*'\"turn\"'*) [ $(($(wc -l <games) % 4)) = 1 ] && echo attack;;\n"
                      "esac; done\n");
    const json_t *bot = bot_in_match("--games 11 --bot-timeout 150 --set rules.round_limit=1");
    ck_assert_int_ge(report_count(bot, "forfeits"), 8);
    ck_assert_int_eq(report_count(bot, "unplayed"), 0);
}

TEST(a_bot_that_cannot_start_gives_a_player_no_win)
{
    const struct ran ran = shell("echo attack | feint duel --plain --vs exec:false");
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "cannot start the bot 'false'");
    ck_assert(!strstr(ran.out, "forfeits"));

    struct tty *tty = tty_start("feint duel --vs exec:false 2>err");
    tty_await(tty, "round 1");
    tty_type(tty, "1");
    ck_assert_int_eq(tty_finish(tty), 1);
    EXPECT_TEXT(read_file("err"), "cannot start the bot 'false'");
    ck_assert_str_eq(output_of("find . -name '*.feint'"), "");

    ck_assert_int_eq(tty_finish(tty_start("feint watch recruit exec:./absent 2>err")), 1);
    EXPECT_TEXT(read_file("err"), "cannot start the bot './absent'");
}

/* The bot stops Feint, and lets it go on only when its time by the clock is long past. */
TEST(time_spent_stopped_is_not_the_bots)
{
    write_bot("", "kill -STOP $(cat pid); sleep 0.7; kill -CONT $(cat pid); sleep 0.05; echo stun");
    const json_t *report =
        json_from("sh -c 'echo $$ >pid; exec feint match \"exec:sh bot\" random --games 1 "
                  "--bot-timeout 600 --set rules.round_limit=1 --format json'");
    ck_assert_int_eq(report_count(report, "players.0.forfeits"), 0);
    ck_assert_int_eq(report_count(report, "players.0.actions.stun"), 1);
}

TEST(a_bot_that_is_ended_along_with_the_match_has_not_forfeited)
{
    write_bot("n=0", "n=$((n + 1)); [ $n = 5 ] && kill $(cat pid) $$; echo attack");
    const struct ran ran = shell("sh -c 'echo $$ >pid; exec feint match \"exec:sh bot\" random "
                                 "--jobs 1 --set rules.round_limit=1 --format json >report'");
    ck_assert_int_eq(ran.status, 1);
    const json_t *report = json_from("cat report");
    ck_assert(json_is_true(report_field(report, "interrupted")));
    ck_assert_int_eq(report_count(report, "players.0.forfeits"), 0);
}

TEST(a_bot_is_told_the_start_each_turn_and_the_end)
{
    write_bot("", "echo attack");
    output_of("feint match 'exec:tee heard | sh bot' script:debuff --game 6 --seed 1 --bot-timeout "
              "20000");
    const json_t *start = json_from("sed -n 1p heard"), *turn = json_from("sed -n 4p heard");
    ck_assert_int_eq(report_count(start, "protocol"), 1);
    ck_assert_int_eq(report_count(start, "game"), 6);
    ck_assert_int_eq(report_count(start, "rules.hp"), 24);
    ck_assert_int_eq(report_count(turn, "round"), 2);
    ck_assert_str_eq(report_text(turn, "foe_last"), "debuff");
    ck_assert_int_eq(json_array_size(report_field(turn, "legal")), 5);
    ck_assert_str_eq(report_text(json_from("tail -n 1 heard"), "result"), "win");
    ck_assert_str_eq(report_text(json_from("tail -n 1 heard"), "reason"), "knockout");
}

/* The trace's rounds, and what the bot heard of one type, each as a list. */
static json_t *heard_against(const char *foe, const char *type, json_t **trace)
{
    write_bot("", "echo attack");
    output_of(arena_format(&test_arena,
                           "feint match 'exec:tee heard | sh bot' %s --game 1 --seed 1 "
                           "--bot-timeout 20000 --trace trace",
                           foe));
    *trace = json_from("echo \"[$(paste -s -d , trace)]\"");
    return json_from(arena_format(
        &test_arena, "echo \"[$(grep '\"type\": \"%s\"' heard | paste -s -d , -)]\"", type));
}

TEST(a_bot_hears_of_every_round_even_one_that_it_lost_and_the_last)
{
    json_t *trace,
        *rounds = heard_against("script:charge,stun,attack --set rules.hp=100", "round", &trace);
    int lost = 0;
    ck_assert_int_eq(json_array_size(rounds), json_array_size(trace));
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        const json_t *round = json_array_get(rounds, i), *truth = json_array_get(trace, i);
        ck_assert_int_eq(report_count(round, "round"), i + 1);
        ck_assert(json_equal(report_field(round, "actions.me"), report_field(truth, "actions.a")));
        ck_assert(json_equal(report_field(round, "actions.foe"), report_field(truth, "actions.b")));
        ck_assert(json_equal(report_field(round, "me"), report_field(truth, "a")));
        lost += json_is_null(report_field(round, "actions.me"));
    }
    ck_assert_int_gt(lost, 0);
}

TEST(a_bot_is_shown_what_the_trace_says_that_its_foe_showed)
{
    static const char *const keys[][2] = {
        {"tell", "tells.b"}, {"wary", "wary.b"}, {"expects", "expects.b"}};
    int shown[COUNT_OF(keys)] = {0};
    write_file("sly.yaml",
               "lookahead: 1\nwariness: {at: 1}\nnotes: {run: 5}\n"
               "behaviours: {name: b, want: t}\ntasks: {t: {methods: {method: m, do: debuff}}}");
    json_t *trace, *turns = heard_against("./sly.yaml", "turn", &trace);
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i);
        const json_t *truth = json_array_get(trace, (size_t)report_count(turn, "round") - 1);
        for (int key = 0; key < COUNT_OF(keys); key++) {
            const json_t *value = report_field(turn, keys[key][0]);
            ck_assert(json_equal(value, report_field(truth, keys[key][1])));
            shown[key] += json_is_string(value) || json_is_true(value);
        }
    }
    ck_assert(shown[0] > 0 && shown[1] > 0 && shown[2] > 0);
}

TEST(the_example_bot_beats_random_alike_on_any_number_of_jobs)
{
#define EXAMPLE                                                                      \
    "feint match 'exec:python3 \"$SOURCE\"/data/bots/example.py' random --games 60 " \
    "--seed 1 --bot-timeout 20000 --expect-score 0.6 "
    output_of(EXAMPLE "--jobs 1 --trace one && " EXAMPLE "--jobs 3 --trace three && cmp one three");
}

/* Every process of the bot holds a named pipe open, so its reader sees the end when all are gone.
 */
TEST(no_process_of_a_bot_outlives_the_program)
{
    static const char *const endings[] = {"kill -KILL $!", "kill -TERM $!", "kill -HUP $!"};
    output_of("mkfifo held");
    write_bot("exec 9>held; trap '' TERM HUP; sleep 1000 & echo >&9", "sleep 1000");
    for (int i = 0; i < COUNT_OF(endings); i++)
        ck_assert_int_eq(shell("feint match 'exec:sh bot' random --jobs 1 --bot-timeout 999999 &\n"
                               "{ read -r _; %s; timeout 20 cat; } <held",
                               endings[i])
                             .status,
                         0);
    write_bot("exec 9>held; sleep 1000 &", "echo attack");
    output_of(
        "feint match 'exec:sh bot' random --games 1 --bot-timeout 20000 & timeout 20 cat held");
}

TEST(a_bot_inherits_no_pipe_of_its_own_or_of_another_bot)
{
    write_bot("ls /dev/fd | wc -l >>counts", "echo attack");
    output_of(
        "feint match 'exec:sh bot' 'exec:sh bot' --games 16 --jobs 8 --bot-timeout 20000 --seed 1");
    ck_assert_str_eq(output_of("sort -u counts"), output_of("ls /dev/fd | wc -l"));
}

TEST(a_bot_starts_with_every_signal_at_its_default)
{
    write_bot("for s in XFSZ PIPE USR1; do sh -c \"kill -$s \\$\\$; echo $s\"; done >>survived",
              "echo attack");
    output_of("trap '' USR1; feint match 'exec:sh bot' random --games 2 --bot-timeout 20000");
    ck_assert_str_eq(read_file("survived"), "");
}
