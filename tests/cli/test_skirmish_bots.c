#include "support/tty.h"

#define EXAMPLE "'exec:python3 \"$SOURCE\"/data/bots/skirmish.py' --bot-timeout 20000"

/* A bot in the shell that runs `answer` for each turn. Reading by the byte, sh itself is too slow.
 */
static void write_bot(const char *answer)
{
    write_file("bot",
               arena_format(&test_arena,
                            "echo $$ >>starts\n"
                            "sed -un 's/^{.type.: .turn.*/turn/p' | while read -r _; do %s; done\n",
                            answer));
}

static void write_field(const char *size)
{
    write_file("field.yaml", arena_format(&test_arena,
                                          "name: Field\nsize: %s\nsides:\n"
                                          "- squads: {name: A, at: [1, 1], units: {captain: 1}}\n"
                                          "- squads: {name: B, at: [6, 1], units: {guardian: 1}}\n",
                                          size));
}

static const json_t *match(const char *players, const char *options)
{
    return json_from(
        arena_format(&test_arena, "feint match %s %s --seed 1 --format json", players, options));
}

TEST(the_example_beats_random_with_no_forfeit_on_any_number_of_jobs)
{
    const json_t *ford = match(EXAMPLE " random --games 2", "--scenario ford --jobs 1");
    ck_assert_int_eq(report_count(ford, "wins"), 2);
    ck_assert_int_eq(report_count(ford, "players.0.forfeits"), 0);
    const json_t *one = match(EXAMPLE " random --games 4", "--scenario generated:band --jobs 1"),
                 *two = match(EXAMPLE " random --games 4", "--scenario generated:band --jobs 2");
    ck_assert_int_eq(report_count(one, "wins"), 4);
    ck_assert_int_eq(report_count(one, "turns"), report_count(two, "turns"));
}

static void expect_forfeits(const char *reason, const char *options)
{
    shell("rm -rf starts r");
    const json_t *report = match(
        "'exec:sh bot' random --scenario ./field.yaml --games 2 --jobs 1 --record r", options);
    ck_assert_int_eq(report_count(report, "losses"), 2);
    ck_assert_int_eq(report_count(report, "endings.forfeit"), 2);
    ck_assert_int_eq(report_count(report_field(report, "players.0.forfeit_reasons"), reason), 2);
    remove("bot");
    ck_assert_str_eq(
        output_of("for f in r/*; do feint replay --verify $f; done | grep -c 'random won'"), "2\n");
}

TEST(a_skirmish_bot_that_breaks_the_protocol_forfeits_and_the_recording_says_so)
{
    write_field("[8, 3]");
    write_file("bot", "read -r _; echo wait");
    expect_forfeits("exit", "");
    write_bot("sleep 1000");
    expect_forfeits("timeout", "--bot-timeout 30");
    write_bot("echo banana");
    expect_forfeits("nonsense", "");
    write_bot("echo '{\"to\": [99, 1], \"action\": \"wait\"}'");
    expect_forfeits("illegal", "");
    ck_assert_str_eq(output_of("sort -u starts | wc -l"), "2\n");
}

TEST(a_recording_of_a_bot_verifies_without_it)
{
    write_field("[8, 3]");
    write_bot("echo wait");
    const json_t *report = match("'exec:sh bot' mob --scenario ./field.yaml --games 2",
                                 "--record r --bot-timeout 20000");
    ck_assert_int_eq(report_count(report, "players.0.forfeits"), 0);
    ck_assert_int_gt(report_count(report, "players.0.decisions"), 1);
    shell("rm bot starts");
    EXPECT_TEXT(output_of("for f in r/*; do feint replay --verify $f || exit; done"),
                ": ok: exec:sh bot vs mob");
    ck_assert_int_ne(shell("test -e starts").status, 0);
}

TEST(a_bot_is_spared_the_lists_that_it_declines_from_its_second_turn_on)
{
#define HEARD(greeting) \
    "'exec:" greeting "tee heard | sh bot' mob --scenario ./field.yaml --bot-timeout 20000"
    write_field("[8, 3]");
    write_bot("echo wait");
    write_file("hello", "{\"decline\": [\"Legal\", \"events\"]}\r\n");
    const json_t *plain = match(HEARD(""), "--games 2 --jobs 1");
    const long long turns = report_count(plain, "players.0.decisions");
    ck_assert_int_eq(strtol(output_of("grep -c '\"legal\"' heard"), NULL, 10), turns);
    const json_t *start = json_from("head -n 1 heard");
    ck_assert_str_eq(report_text(start, "squads.0.name"), "A");
    ck_assert_str_eq(report_text(start, "classes.archer.role"), "rear");
    ck_assert_int_gt(report_count(start, "classes.sapper.firepots"), 0);
    ck_assert_int_gt(report_count(start, "classes.cleric.heals"), 0);
    ck_assert_int_gt(report_count(report_field(plain, "endings"),
                                  report_text(json_from("tail -n 1 heard"), "reason")),
                     0);

    const json_t *spared = match(HEARD("cat hello; "), "--games 2 --jobs 1");
    ck_assert_int_eq(report_count(spared, "players.0.decisions"), turns);
    ck_assert_str_eq(output_of("grep -c '\"legal\"' heard"), "1\n");
    ck_assert_int_eq(strtol(output_of("grep -c '\"throws\"' heard"), NULL, 10), turns);
    ck_assert_int_ne(shell("sed '1,/\"turn\"/d' heard | grep '\"events\"'").status, 0);
}

/* The bot works out its moves and attacks by the manual alone, and exits if Feint lists others. */
TEST(the_manual_s_geometry_is_the_game_s)
{
    write_file(
        "bot.py",
        "import json, random, sys\n"
        "def within(a, b, n):\n"
        "    short, long = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))\n"
        "    return 140 * long + 58 * short < 140 * n + 70\n"
        "def clear(a, b):\n"
        "    n = max(abs(a[0] - b[0]), abs(a[1] - b[1]))\n"
        "    part = lambda d, i: (2 * abs(d) * i + n - 1) // (2 * n) * (1 if d > 0 else -1)\n"
        "    cells = [(a[0] + part(b[0] - a[0], i), a[1] + part(b[1] - a[1], i))\n"
        "             for i in range(1, n)]\n"
        "    return not any(ground[cell]['blocks_sight'] for cell in cells)\n"
        "def reach(start, move, foes):\n"
        "    costs, queue = {start: 0}, [start]\n"
        "    for x, y in queue:\n"
        "        for to in [(x + i // 3 - 1, y + i % 3 - 1) for i in range(9)]:\n"
        "            if to in foes or not all(ground.get(cell, {}).get('passable')\n"
        "                                     for cell in (to, (x, to[1]), (to[0], y))): continue\n"
        "            cost = costs[x, y] + (99 if x != to[0] and y != to[1] else 70) * (\n"
        "                2 + ground[x, y]['slow'] + ground[to]['slow'])\n"
        "            if cost < costs.get(to, 140 * move + 71): costs[to] = cost; queue.append(to)\n"
        "    return set(costs)\n"
        "for m in map(json.loads, sys.stdin):\n"
        "    if m['type'] == 'start':\n"
        "        kinds, classes = {k['sign']: k for k in m['terrain'].values()}, m['classes']\n"
        "        ground = {(x, y): kinds[sign] for y, row in enumerate(m['map'])\n"
        "                  for x, sign in enumerate(row)}\n"
        "        random.seed(m['seed'])\n"
        "    if m['type'] != 'turn': continue\n"
        "    own, foes = classes[m['me']['class']], {tuple(e['at']) for e in m['enemies']}\n"
        "    cells = reach(tuple(m['me']['at']), own['move'], foes)\n"
        "    waits = [c for c in m['legal'] if c['action'] == 'wait']\n"
        "    assert cells == {tuple(c['to']) for c in waits}\n"
        "    assert {(to, foe) for to in cells for foe in foes\n"
        "            if within(to, foe, own['range']['attack']) and\n"
        "            (clear(to, foe) or clear(foe, to))} == {\n"
        "        (tuple(c['to']), tuple(c['aim'])) for c in m['legal'] if c['action'] == "
        "'attack'}\n"
        "    print(json.dumps(random.choice(waits)), flush=True)\n");
    write_file("field.yaml",
               "map: |\n  ..,..#...\n  .#.,...#.\n  ...#.,...\n  .,...~.#.\n  ..#......\n  "
               "....#.,,.\nsides:\n- squads: {name: A, at: [0, 2], units: {archer: 1}}\n"
               "- squads: {name: B, at: [8, 2], units: {archer: 1}}\n");
    const json_t *report = match("'exec:python3 bot.py' 'exec:python3 bot.py' --bot-timeout 20000",
                                 "--scenario ./field.yaml --games 1");
    ck_assert_int_eq(report_count(report, "turns"), 200);
    ck_assert_int_eq(report_count(report, "draws"), 1);
}

/* Its first message is sixteen times what a pipe holds. */
TEST(a_message_may_be_longer_than_a_pipe)
{
    static const char OPTIONS[] =
        "random --scenario ./field.yaml --games 2 --jobs 1 --set rules.round_limit=2";
    write_field("[1024, 1024]");
    write_file("bot", "head -c 300000 /dev/zero >&2; python3 -uc 'import json, sys\n"
                      "for m in map(json.loads, sys.stdin):\n"
                      "  if m[\"type\"] == \"start\": assert len(m[\"map\"]) == 1024\n"
                      "  if m[\"type\"] == \"turn\": print(\"wait\")'");
    ck_assert_int_eq(report_count(match("'exec:sh bot' --bot-timeout 20000", OPTIONS), "draws"), 2);
    ck_assert_int_eq(report_count(match("'exec:sleep 1000' --bot-timeout 30", OPTIONS),
                                  "players.0.forfeit_reasons.timeout"),
                     2);

    /* One that has gone is not waited for. */
    const struct ran ran = shell("feint match 'exec:exit 3' %s --bot-timeout 600000", OPTIONS);
    ck_assert_int_eq(ran.status, 1);
    EXPECT_TEXT(ran.err, "cannot start the bot 'exit 3': it exited with status 3");
}

TEST(a_human_can_play_a_bot_and_is_told_why_it_forfeits)
{
    write_field("[8, 3]");
    write_bot("echo banana");
    struct tty *tty =
        tty_start("feint skirmish ./field.yaml --vs 'exec:sh bot' --seed 1 --set ui.speed=off");
    tty_await(tty, "round 1");
    tty_type(tty, " ");
    tty_await(tty, "it answered 'banana'");
    tty_await(tty, "Their bot forfeited");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
    EXPECT_TEXT(output_of("feint replay --verify $(find . -name '*.feint')"), "human won");
}

TEST(a_skirmish_bot_that_cannot_start_gives_nobody_a_win)
{
    write_field("[8, 3]");
    struct tty *tty = tty_start("feint skirmish ./field.yaml --vs exec:false --seed 1 2>err");
    tty_await(tty, "round 1");
    tty_type(tty, " ");
    ck_assert_int_eq(tty_finish(tty), 1);
    EXPECT_TEXT(read_file("err"), "cannot start the bot 'false'");
    ck_assert_str_eq(output_of("find . -name 'progress*'"), "");
    ck_assert_int_eq(
        tty_finish(tty_start("feint watch mob exec:false --scenario ./field.yaml 2>err")), 1);
    ck_assert_int_eq(shell("feint tournament mob random exec:false --scenario ./field.yaml").status,
                     1);
}

TEST(a_bot_plays_either_side_of_an_encounter_and_is_told_of_aims_and_order)
{
    const json_t *report = json_from(
        "feint match \"exec:tee -a heard | python3 $SOURCE/data/bots/skirmish.py\" warband"
        " --scenario lesson --games 2 --jobs 1 --seed 1 --format json");
    ck_assert_int_eq(report_count(report, "players.0.forfeits"), 0);
    const json_t *turn = json_from("grep -m1 '\"type\": *\"turn\"' heard");
    /* With this seed the bowman has aimed at the wagon, and then the spearman along two cells. */
    ck_assert_int_eq(report_count(turn, "aims.0.unit"), 5);
    ck_assert_int_eq(report_count(turn, "aims.0.damage"), 2);
    ck_assert_uint_eq(json_array_size(report_field(turn, "aims.0.cells")), 1);
    ck_assert_int_eq(report_count(turn, "aims.1.unit"), 4);
    ck_assert_int_eq(report_count(turn, "aims.1.damage"), 3);
    ck_assert_uint_eq(json_array_size(report_field(turn, "aims.1.cells")), 2);
    ck_assert_uint_eq(json_array_size(report_field(turn, "order")), 5);
}

TEST(with_no_swap_the_first_player_keeps_the_first_side)
{
    const json_t *report = json_from("feint match tactician random --scenario lesson --no-swap "
                                     "--games 6 --seed 1 --format json --trace t");
    ck_assert_int_eq(report_count(report, "wins"), 6);
    ck_assert_str_eq(output_of("grep -c '\"side\": *\"b\".*\"class\": *\"captain\"' t || true"),
                     "0\n");
    expect_refusal("feint match tactician marshal --scenario ford",
                   "plays only duels and encounters");
    expect_refusal("feint match warband marshal --scenario ford", "commands only encounters");
}
