/* Each job of a commander, done on the real program: the keys that it takes, and what came of them.
 */
#include "record/playback.h"
#include "record/saves.h"
#include "support/field.h"
#include "support/tty.h"

#define TURN "Your captain: move, then act"
#define SHIFT_RIGHT "\033[1;2C"

enum { CAPTAIN = 0, WATCHMAN = 5 };

static const struct cell START = {1, 4}, FORD = {20, 1};

/* A river with one ford. The watchman beyond it sees nobody, and never stirs. */
static const char PLAIN[] =
    "name: The Plain\n"
    "map: |\n"
    "  ....................~.............................\n"
    "  ..................................................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "  ....................~.............................\n"
    "classes: {post: {about: Still., sign: p, role: front, move: 0, hp: 500}}\n"
    "objective: {mode: rout, breaks_at: 0}\n"
    "sides:\n"
    "  - name: Us\n"
    "    squads:\n"
    "      - {name: Guard, units: [{class: captain, at: [1, 4]}]}\n"
    "      - {name: Spears, at: [3, 7], units: {soldier: 2}}\n"
    "      - {name: Bows, at: [1, 10], units: {archer: 2}}\n"
    "  - name: Them\n"
    "    squads: [{name: Watch, units: [{class: post, at: [%d, %d]}]}]\n";

/* The keys that have been pressed since the job began. */
static int presses;

static struct tty *start_in(const char *scenario, const char *opponent)
{
    write_file("./field.yaml", scenario);
    struct tty *tty = tty_start(arena_format(
        &test_arena, "feint skirmish ./field.yaml --vs %s --seed 1 --set ui.speed=off", opponent));
    tty_await(tty, "q quit");
    presses = 0;
    return tty;
}

static struct tty *start(void)
{
    return start_in(arena_format(&test_arena, PLAIN, 46, 4), "mob");
}

/* A character to a key. */
static void press(struct tty *tty, const char *keys, const char *shows)
{
    presses += (int)strlen(keys);
    tty_type(tty, keys);
    tty_settle(tty);
    tty_await(tty, shows);
}

/* Leaves, and gives the battle as it was saved. */
static const struct skirmish_game *leave(struct tty *tty)
{
    struct error error;
    tty_type(tty, "\003");
    ck_assert_int_eq(tty_finish(tty), 0);
    const char *path = saves_list(&test_arena, SAVES_UNFINISHED).entries[0].path;
    static struct session *session;
    session_free(session);
    session = session_open(path, &error);
    ck_assert_msg(session && playback_verify(session, &error), "%s", error.text);
    remove(path);
    return session->skirmish;
}

static const struct squad *squad_of(const struct skirmish_game *game, int number)
{
    return &game->side[0].army.squads[number];
}

TEST(a_far_walk_is_set_once_and_then_takes_one_key_a_turn)
{
    struct tty *tty = start();
    press(tty, "p", "Goes as far as it can towards the crossing: about 5 turns.");
    int turns = 0;
    do
        press(tty, " ", arena_format(&test_arena, "round %d\n", ++turns + 1));
    while (tty_shows(tty, "Walks on towards the crossing"));
    const struct skirmish_game *game = leave(tty);
    ck_assert(cell_same(field_unit(game, CAPTAIN)->at, FORD));
    ck_assert_int_eq(turns, 5);
    ck_assert_int_eq(presses, 1 + turns);
}

TEST(a_walk_stops_when_an_enemy_is_sighted_and_can_be_taken_up_again)
{
    struct tty *tty = start();
    press(tty, "pp ", "Walks on towards the enemy's camp");
    while (tty_shows(tty, "Walks on"))
        press(tty, " ", TURN);
    tty_await(tty, "Halted: their post is sighted");
    press(tty, " ", TURN);
    const struct skirmish_game *game = leave(tty);
    const struct cell halted = field_unit(game, CAPTAIN)->at;
    const int turns = presses - 2, sight = game->scenario->setup.sight;
    ck_assert_int_eq(field_view(game, 0)->units[WATCHMAN].presence, UNIT_ON_FIELD);
    ck_assert(!cell_within(halted, field_unit(game, WATCHMAN)->at,
                           sight - field_unit(game, CAPTAIN)->class->move));

    tty = start();
    press(tty, arena_format(&test_arena, "pp%*s", turns - 1, ""), "Halted");
    press(tty, "gg", TURN);
    ck_assert_int_gt(field_unit(leave(tty), CAPTAIN)->at.x, halted.x);
}

TEST(escape_ends_a_walk)
{
    struct tty *tty = start();
    press(tty, "p ", "Walks on");
    press(tty, KEY_ESCAPE " ", "round 3\n");
    ck_assert(!tty_shows(tty, "Walks on"));
    ck_assert(cell_within(field_unit(leave(tty), CAPTAIN)->at, START, 4));
}

TEST(a_cell_out_of_reach_is_gone_towards_and_that_is_shown_first)
{
    struct tty *tty = start();
    tty_press(tty, SHIFT_RIGHT SHIFT_RIGHT, "Goes as far as it can: about 3 turns.");
    press(tty, " ", "round 2\n");
    const struct unit *captain = field_unit(leave(tty), CAPTAIN);
    ck_assert(cell_same(captain->at, (struct cell){START.x + captain->class->move, START.y}));
    ck_assert_int_eq(presses, 1);
}

/* The watchman is in the ford, or beside it, and unseen either way. */
TEST(neither_a_way_nor_a_jump_tells_of_an_unseen_enemy)
{
    const char *seen[2] = {"", ""};
    for (int blocks = 0; blocks < COUNT_OF(seen); blocks++) {
        struct tty *tty =
            start_in(arena_format(&test_arena, PLAIN, FORD.x + !blocks, FORD.y), "mob");
        for (const char *key = "e\t" KEY_ESCAPE "g30l"; *key; key++) {
            press(tty, (char[]){*key, '\0'}, "round 1\n");
            seen[blocks] = arena_format(&test_arena, "%s%s", seen[blocks], tty->screen);
        }
        press(tty, "\r", "Walks on");
        leave(tty);
    }
    ck_assert(strcmp(seen[0], seen[1]) == 0);
}

TEST(a_squad_is_sent_nine_cells_in_six_keys_and_to_a_place_in_five)
{
    struct tty *tty = start();
    press(tty, "o2m9l", "Spears will move to this ground, 9 cells off.");
    press(tty, "\r", "Spears: move.");
    ck_assert_int_eq(presses, 6);
    press(tty, "o3mp", "Bows will move to the crossing");
    press(tty, "\r", "Bows: move.");
    ck_assert_int_eq(presses, 6 + 5);
    press(tty, "o1haa", "Guard will hold this ground");
    press(tty, "\r", "Guard: hold.");

    const struct skirmish_game *game = leave(tty);
    const struct squad *spears = squad_of(game, 1);
    ck_assert(spears->order.kind == ORDER_MOVE && squad_of(game, 2)->order.kind == ORDER_MOVE);
    ck_assert(cell_same(area_centre(spears->order.place),
                        (struct cell){spears->middle.x + 9, spears->middle.y}));
    ck_assert(cell_same(area_centre(squad_of(game, 2)->order.place), FORD));
    ck_assert(cell_same(area_centre(squad_of(game, 0)->order.place), squad_of(game, 2)->middle));
}

TEST(one_order_for_every_squad_takes_four_keys_at_most)
{
    static const struct {
        const char *keys;
        enum order_kind kind;
    } jobs[] = {{"0r", ORDER_RETREAT},
                {"o0f", ORDER_FOLLOW},
                {"0a\r", ORDER_ATTACK},
                {"0h\r", ORDER_HOLD},
                {"0mp\r", ORDER_MOVE}};
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        struct tty *tty = start();
        press(tty, jobs[i].keys, arena_format(&test_arena, "All: %s.", order_names[jobs[i].kind]));
        ck_assert_int_le(presses, 4);
        const struct skirmish_game *game = leave(tty);
        for (int number = 0; number < 3; number++) {
            const struct squad *squad = squad_of(game, number);
            const struct cell place = area_centre(squad->order.place);
            ck_assert_int_eq(squad->order.kind, jobs[i].kind);
            ck_assert(jobs[i].kind != ORDER_HOLD || cell_same(place, squad->middle));
            ck_assert(jobs[i].kind != ORDER_MOVE || cell_within(place, FORD, 5));
        }
    }
}

TEST(squads_that_are_sent_to_one_spot_stand_side_by_side)
{
    struct tty *tty = start();
    press(tty, "0m9l\r", "All: move.");
    const struct skirmish_game *game = leave(tty);
    for (int number = 1; number < 3; number++) {
        const struct area north = squad_of(game, number - 1)->order.place,
                          south = squad_of(game, number)->order.place;
        ck_assert(north.x == south.x && north.y + north.height < south.y);
    }
}

TEST(escape_goes_back_one_step_of_an_order)
{
    static const char *const steps[] = {TURN, "Order which", "Orders for Bows", "Where?",
                                        "9 cells: now an arrow"};
    struct tty *tty = start();
    press(tty, "o3m9", steps[COUNT_OF(steps) - 1]);
    for (int i = COUNT_OF(steps) - 2; i >= 0; i--) {
        press(tty, KEY_ESCAPE, steps[i]);
        ck_assert(!tty_shows(tty, steps[i + 1]));
    }
    press(tty, "f3" KEY_ESCAPE "\r", "Formation for Bows");
    press(tty, "qo2m" KEY_ESCAPE "r", "Spears: retreat.");
    ck_assert_int_eq(squad_of(leave(tty), 2)->order.kind, ORDER_HOLD);
}

static const char BRUTE[] =
    "import json, sys\n"
    "for line in sys.stdin:\n"
    "    legal = json.loads(line).get('legal', [])\n"
    "    wanted = [c for c in legal if c['action'] == sys.argv[1] and c.get('target') == 0]\n"
    "    if legal:\n"
    "        print(json.dumps(wanted[0]) if wanted else 'wait', flush=True)\n";

static const char CORNERED[] =
    "name: Cornered\n"
    "map: |\n"
    "  ..#.....\n"
    "  ..#.....\n"
    "classes: {brute: {about: Rough., sign: r, role: front, attack: 999, speed: %d}}\n"
    "objective: {mode: survive, rounds: 20, breaks_at: 0}\n"
    "sides:\n"
    "  - name: Us\n"
    "    squads:\n"
    "      - {name: Guard, units: [{class: captain, at: [0, 0], own: {speed: 50}}]}\n"
    "      - {name: Spears, at: [6, 0], units: {soldier: 2}}\n"
    "  - name: Them\n"
    "    squads: [{name: Brute, units: [{class: brute, at: [1, 0]}]}]\n";

TEST(an_order_can_be_given_in_a_pause_while_an_enemy_is_next_to_move)
{
    write_file("brute.py", BRUTE);
    char *field = arena_format(&test_arena, CORNERED, 99);
    for (char *wall; (wall = strchr(field, '#'));)
        *wall = '~';
    struct tty *tty = start_in(field, "'exec:python3 brute.py attack'");
    tty_await(tty, "Your orders: the captain has fallen");
    tty_press(tty, "Ay", "The AI has your side");
    tty_press(tty, "x", "Your orders: the captain has fallen");
    tty_press(tty, "o2", "Orders for Spears");
    tty_press(tty, "h\r", "Spears: hold.");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* The blow comes before the captain's turn, or after it. */
TEST(orders_can_be_given_once_in_every_round_with_the_captain_stunned_or_fallen)
{
    write_file("brute.py", BRUTE);
    for (int i = 0; i < 4; i++) {
        const bool stuns = i < 2, is_quicker = i % 2;
        struct tty *tty =
            start_in(arena_format(&test_arena, CORNERED, is_quicker ? 99 : 0),
                     stuns ? "'exec:python3 brute.py stun'" : "'exec:python3 brute.py attack'");
        for (int round = 1; round <= 3; round++) {
            const bool has_turn = stuns ? round != 2 - is_quicker : round == 1 && !is_quicker;
            tty_await(tty, arena_format(&test_arena, "round %d\n", round));
            tty_await(tty, has_turn ? TURN
                           : stuns  ? "Your orders: the captain is stunned"
                                    : "Your orders: the captain has fallen");
            tty_press(tty, "o2", "Orders for Spears");
            tty_type(tty, "h\r ");
        }
        tty_await(tty, "round 4\n");
        tty_type(tty, "q");
        ck_assert_int_eq(tty_finish(tty), 0);
        EXPECT_TEXT(output_of("cat .local/state/feint/replays/* | grep -c '\"direct\": \"order\"';"
                              "feint replay --verify .local/state/feint/replays/*; rm -r .local"),
                    "3\n");
    }
}

TEST(the_bar_has_the_keys_that_matter_now)
{
    struct tty *tty = start();
    ck_assert(!tty_shows(tty, "1 attack") && !tty_shows(tty, "t threat"));
    tty_await(tty, "p next place");
    tty_await(tty, "? all keys");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);

    tty = start_in(arena_format(&test_arena, PLAIN, 5, 2), "mob");
    ck_assert(tty_shows(tty, "1 attack") && tty_shows(tty, "t threat"));
    press(tty, "\t", "Enter twice: Hits their post for");
    press(tty, "\r\r", "round 2\n");
    ck_assert(cell_within(field_unit(leave(tty), CAPTAIN)->at, (struct cell){5, 2}, 1));
}
