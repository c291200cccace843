/* An encounter's board, and the same in plain text. */
#include "support/tty.h"

/* The captain acts first. The spearman stands in front of water. */
static void write_yard(const char *name)
{
    write_file(
        "yard.yaml",
        arena_format(&test_arena,
                     "name: Yard\nencounter: on\nsize: [9, 6]\nground: {water: [5, 2]}\nobjective: "
                     "{mode: survive, rounds: 3}\nsides:\n"
                     "- squads: {name: Us, units: [{class: captain, at: [2, 2], own: {speed: 90}}, "
                     "{class: wagon, at: [2, 4]},"
                     " {class: archer, at: [4, 5], name: \"%s\", wounds: 5, own: {speed: 0}}]}\n"
                     "- squads: {name: Them, units: [{class: spearman, at: [4, 2], own: {speed: "
                     "40}}, {class: netter, at: [7, 4], own: {speed: 50}}]}\n",
                     name));
}

static struct tty *start_yard(const char *variables, const char *options)
{
    write_yard("Anwen");
    struct tty *tty = tty_start(arena_format(
        &test_arena, "%s feint skirmish ./yard.yaml --set ui.speed=off %s", variables, options));
    tty_await(tty, "The captain is to act");
    return tty;
}

TEST(a_move_and_an_attack_take_three_keys_and_are_shown_first)
{
    struct tty *tty = start_yard("", "");
    tty_await(tty, "Net and spear");
    tty_press(tty, KEY_RIGHT, "Move, and do nothing more.");
    tty_press(tty, "1", "Hit spearman s for 2. s takes 4 (water).");
    tty_await(tty, "-6");
    tty_press(tty, "\r", "Anwen is to act");
    tty_await(tty, "s 1");
}

TEST(a_plan_can_be_taken_back_and_enter_alone_wastes_no_turn)
{
    struct tty *tty = start_yard("", "");
    tty_press(tty, "1", "(water)");
    tty_press(tty, "\t", "Spearman s is pushed");
    tty_press(tty, "u", "The captain is to act");
    tty_press(tty, "\r", "Nothing is planned");
    tty_press(tty, "4", "Cannot heal: its class cannot.");
    tty_await(tty, "s 7");
}

TEST(two_clicks_attack)
{
    struct tty *tty = start_yard("", "");
    tty_click(tty, "s 7");
    tty_await(tty, "Hit spearman s for 2.");
    tty_click(tty, "s 7");
    tty_await(tty, "Anwen is to act");
}

TEST(a_named_soldier_s_fall_stops_the_game)
{
    struct tty *tty = start_yard("", "");
    tty_press(tty, " ", "Anwen is to act, but is pinned");
    tty_await(tty, "Anwen falls");
    tty_press(tty, " ", "round 2 of 3");
    tty_press(tty, " ", "Anwen, your archer, has fallen.");
    tty_press(tty, "\r", "The captain is to act");
}

TEST(the_board_needs_neither_colours_nor_blocks)
{
    struct tty *tty = start_yard("TERM=xterm", "--set ui.ascii=on");
    tty_await(tty, "spear");
    tty_await(tty, "~~~~~");
    tty_press(tty, " ", "#");
    for (const char *at = tty->screen; *at; at++)
        EXPECT((unsigned char)*at < 128);
}

TEST(an_encounter_is_played_in_plain_text_and_its_recording_verifies)
{
    write_yard("An\\e[2Jwen");
    write_file("keys", "options\nattack z\nmove a6\nATTACK S from D3\r\nyes\nlook\nattack "
                       "s\ny\nwait\ny\nwait\ny\nwait\ny\nwait\ny\n");
    const char *out = output_of("feint skirmish ./yard.yaml --plain --seed 1 <keys");
    EXPECT_TEXT(out, "'z' is not the tag of a target");
    EXPECT_TEXT(out, "It cannot move to a6.");
    EXPECT_TEXT(out, "From d3: Hit spearman s for 2. s takes 4 (water).");
    EXPECT_TEXT(out, "You win.");
    ck_assert(!strchr(out, '\033'));
    output_of("feint replay --verify $(find . -name '*.feint')");
}

TEST(an_encounter_can_be_watched_to_its_end)
{
    struct tty *tty =
        tty_start("feint watch tactician warband --scenario lesson --seed 1 --set ui.speed=off");
    tty_await(tty, "Keep the wagon whole");
    while (!tty_shows(tty, ", in round")) {
        tty_type(tty, ">");
        tty_settle(tty);
    }
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* Both restart the game. A pointer into the old one is seen under the address sanitizer. */
TEST(a_watched_battle_of_either_size_can_be_rewound_and_reloaded)
{
    static const char *const games[] = {"warband warband --scenario millpond",
                                        "marshal commander --scenario patrol"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct tty *tty = tty_start(arena_format(&test_arena, "feint watch %s --seed 1", games[i]));
        tty_await(tty, "pause");
        for (const char *key = ">>,>r>"; *key; key++) {
            tty_type(tty, (char[]){*key, '\0'});
            tty_settle(tty);
        }
        tty_await(tty, "round 2");
        tty_type(tty, "q");
        ck_assert_int_eq(tty_finish(tty), 0);
    }
}
