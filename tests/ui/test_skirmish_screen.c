#include "support/tty.h"

#define QUICK " --seed 1 --set ui.speed=off"
#define TURN "Your captain: move, then act"

static struct tty *start(const char *scenario)
{
    struct tty *tty =
        tty_start(arena_format(&test_arena, "LC_ALL=C feint skirmish %s" QUICK, scenario));
    tty_await(tty, TURN);
    return tty;
}

static void leave(struct tty *tty)
{
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* Ends turns until there is a result. */
static void play_out(struct tty *tty)
{
    while (!tty_shows(tty, "Debrief")) {
        const long round = strtol(strstr(tty->screen, "  round ") + strlen("  round "), NULL, 10);
        tty_type(tty, " ");
        TTY_AWAIT_ANY(tty, "Debrief", arena_format(&test_arena, "  round %ld\n", round + 1),
                      arena_format(&test_arena, "  round %ld\n", round + 2),
                      arena_format(&test_arena, "  round %ld\n", round + 3));
    }
}

TEST(an_order_stands_and_a_round_then_takes_one_key)
{
    struct tty *tty = start("tower");
    tty_await(tty, "5 no orders");
    tty_press(tty, "o2c", "North will capture the well");
    tty_press(tty, "\r", "5 capture");
    for (int round = 2; round <= 4; round++)
        tty_press(tty, " ", arena_format(&test_arena, "round %d\n", round));
    tty_await(tty, " fighting"); /* for the well */
    leave(tty);
}

TEST(capture_first_offers_a_post_that_is_not_yet_held)
{
    struct tty *tty = start("crossroads");
    tty_press(tty, "o2c", "North will capture the mill");
    tty_press(tty, "\r", "5 capture");
    tty_press(tty, " ", "The mill is now in your hands");
    tty_press(tty, "o2c", "North will capture the cross");
    tty_press(tty, "\r", "5 capture");
    leave(tty);
}

TEST(a_formation_is_shown_before_it_is_taken)
{
    struct tty *tty = start("patrol");
    tty_press(tty, "f22", "column: Narrow");
    tty_await(tty, "()");
    tty_press(tty, "\r", "Spears: form a column.");
    tty_press(tty, "lll", "Spears, in column: holding");
    leave(tty);
}

TEST(each_overlay_opens_and_enemy_minds_stay_hidden)
{
    struct tty *tty = start("bridge");
    tty_press(tty, "o3v\r    ", "round 5\n");
    tty_press(tty, "t", "- - - - - -");
    tty_press(tty, "T", "work the ballista");
    ck_assert(!tty_shows(tty, "storm the gate"));
    tty_press(tty, "m\t", "It came with First wave");
    ck_assert(!tty_shows(tty, "Wants to:"));
    tty_press(tty, "?", "How to skirmish");
    tty_press(tty, "qmtz", "....~~~~");
    tty_press(tty, "zo2ml\rs", "()");
    leave(tty);
}

TEST(each_prompt_can_be_cancelled_and_a_move_taken_back)
{
    static const char *const prompts[][2] = {
        {"o", "Order which"},    {"o2", "Orders for"},        {"o2m", "Where?"},
        {"o2a", "Attack whom?"}, {"o2c", "Which post"},       {"o2v", "Which vehicle?"},
        {"f", "Re-form which"},  {"f3", "Formation for"},     {"c", "Take or give"},
        {"3", "Face the block"}, {"j\r", "Esc takes it back"}};
    struct tty *tty = start("bridge");
    for (int i = 0; i < COUNT_OF(prompts); i++) {
        tty_press(tty, prompts[i][0], prompts[i][1]);
        tty_type(tty, strchr("of", prompts[i][0][0]) ? "q" : KEY_ESCAPE);
        tty_await_gone(tty, prompts[i][1]);
        tty_await(tty, TURN);
    }
    tty_await(tty, "2 Shields    ####  4 no orders");
    tty_await(tty, "round 1\n");
    leave(tty);
}

TEST(a_squad_is_taken_by_hand_and_ordered_with_the_mouse)
{
    struct tty *tty = start("patrol");
    tty_click(tty, "3 Bows");
    tty_click(tty, "follow me");
    tty_await(tty, "3 follow\n");
    tty_press(tty, "c2 ", "Your soldier: move");
    tty_press(tty, "c2", "round 2\n");
    leave(tty);
}

TEST(doing_nothing_loses_and_the_result_says_why)
{
    struct tty *tty = start("bridge");
    play_out(tty);
    tty_await(tty, "DEFEAT");
    tty_await(tty, "Your side lost the gate");
    tty_press(tty, "r", "round 1\n");
    leave(tty);
}

TEST(the_ai_takes_the_side_gives_it_back_and_wins_from_the_picker)
{
    struct tty *tty = tty_start("feint skirmish" QUICK);
    tty_await(tty, "You outnumber either band");
    tty_press(tty, "\r", "Who leads the enemy?");
    tty_press(tty, "\rAy", "The AI has your side");
    tty_press(tty, "x", TURN);
    tty_press(tty, "Ay", "VICTORY");
    tty_press(tty, "q", "You beat Marshal (AI helped)");
    tty_press(tty, "\r", "you won 1 of 1");
    EXPECT_TEXT(tty->screen, "follows a battle plan");
    tty_press(tty, "q", "Choose a battle");
    leave(tty);
}

TEST(a_spectator_pauses_steps_rewinds_and_sees_every_mind)
{
    struct tty *tty =
        tty_start("feint watch mob commander --scenario ford --seed 1 --set ui.speed=slow");
    tty_press(tty, " 0>>", "round 3\n");
    tty_press(tty, "+", "Paused, speed normal");
    tty_press(tty, ",", "round 2\n");
    tty_press(tty, ".T", "work the ballista");
    tty_press(tty, "\tm", "Wants to:");
    tty_press(tty, "m++ ", " wins ");
    leave(tty);

    tty = tty_start("feint watch veteran recruit --seed 1 --set ui.speed=slow");
    tty_press(tty, " 0..", "round 3\n");
    tty_await(tty, "Veteran's chains");
    leave(tty);
}

/* Returns how many tells it was told to foil. */
static int obey_the_drill(struct tty *tty)
{
    int foiled = 0;
    for (tty_settle(tty); !tty_shows(tty, "Debrief"); tty_settle(tty)) {
        if (tty_shows(tty, "Foil it")) {
            tty_press(tty, "5", "Foils the tell");
            tty_type(tty, "\r");
            foiled++;
        } else {
            tty_type(tty, tty_shows(tty, "1 to attack") ? "1\r" : "lll ");
        }
    }
    return foiled;
}

TEST(the_tutorial_is_offered_first_and_can_be_played_through)
{
    struct tty *tty = tty_start("feint" QUICK);
    tty_await(tty, "New here?");
    tty_press(tty, "\r261541321", "VICTORY");
    tty_press(tty, "\r", "practice, round 1");
    /* The advice ends with its key, in brackets. */
    for (tty_settle(tty); !tty_shows(tty, "VICTORY"); tty_settle(tty)) {
        const char *advice = strstr(tty->screen, "Now it ");
        ck_assert_ptr_nonnull(advice);
        tty_type(tty, (char[]){strchr(advice, '(')[1], '\0'});
    }
    tty_press(tty, "\r", "A foe plans several moves at once.");
    tty_press(tty, "113121", "Foes like this wait under Duel.");
    tty_press(tty, "\r", "You move every unit.");
    /* Each unit attacks if it can, and otherwise lets its turn go by. */
    for (tty_settle(tty); !tty_shows(tty, "You win."); tty_settle(tty)) {
        tty_type(tty, "1");
        tty_settle(tty);
        tty_type(tty, tty_shows(tty, "Cannot attack") ? " " : "\r");
    }
    tty_press(tty, "\r", "You know all that you need.");
    tty_press(tty, "j\r", "you are the captain");
    tty_press(tty, "llll ", "Send the Spears");
    tty_press(tty, "o2c\r", "They are in column");
    tty_press(tty, "f21\r", "Hold the flag");
    ck_assert_int_gt(obey_the_drill(tty), 0);
    tty_await(tty, "VICTORY");
    tty_press(tty, "q", "You know all that you need.");
    tty_press(tty, "\r", "New run");
    tty_press(tty, "q", "learn by playing");
    leave(tty);
}

/* CI runs this under ASan. A stray q may end the game, so the shell starts it again. */
TEST(ten_thousand_random_keys_and_resizes_end_cleanly)
{
    static const char *const keys[] = {"1",
                                       "2",
                                       "3",
                                       "4",
                                       "5",
                                       "6",
                                       "7",
                                       "8",
                                       "1",
                                       "2",
                                       "\r",
                                       "\r",
                                       "\r",
                                       " ",
                                       " ",
                                       "\t",
                                       "h",
                                       "j",
                                       "k",
                                       "l",
                                       "y",
                                       "u",
                                       "b",
                                       "n",
                                       "o",
                                       "o",
                                       "f",
                                       "c",
                                       "a",
                                       "m",
                                       "v",
                                       "w",
                                       "r",
                                       "Ay",
                                       "t",
                                       "T",
                                       "s",
                                       "z",
                                       "L",
                                       "?",
                                       ".",
                                       ",",
                                       ">",
                                       "+",
                                       "-",
                                       "0",
                                       "\177",
                                       KEY_UP,
                                       KEY_DOWN,
                                       KEY_LEFT,
                                       KEY_RIGHT,
                                       "\033[Z",
                                       "\303\251",
                                       "\033[M 4)\033[M#4)",
                                       "\033[M ]%\033[M#]%",
                                       "\033[M\"%%\033[M#%%"};
    write_file(
        "loop",
        "for try in $(seq 999); do for words in skirmish '' 'watch mob commander --scenario "
        "escort'; do\n"
        "feint $words --seed $try --set ui.speed=off,rules.hp=6,rules.heals=0 2>>errors || exit 1\n"
        "test -e stop && exit 0; done; done\n");
    struct tty *tty = tty_start("sh loop");
    struct rng rng = {7};
    tty_await(tty, "Choose a battle");
    for (int i = 0; i < test_size(10000, 100000); i++) {
        if (i % 100 == 0) {
            const int columns = 1 + rng_below(&rng, 140);
            tty_resize(tty, columns, 1 + rng_below(&rng, 50));
        } else if (i % 100 == 5) {
            const int columns = 80 + rng_below(&rng, 30);
            tty_resize(tty, columns, 24 + rng_below(&rng, 10));
        }
        tty_type(tty, rng_below(&rng, 90) == 0 ? "q" : keys[rng_below(&rng, COUNT_OF(keys))]);
        ck_assert_msg(tty_keep_up(tty), "%.3000s", read_file("errors"));
    }
    write_file("stop", "");
    do
        tty_type(tty, "q");
    while (tty_read(tty, 20));
    ck_assert_msg(tty_finish(tty) == 0, "%.3000s", read_file("errors"));
}
