/* Slips of the hand, and terminals that are not as the game would have them. */
#include <signal.h>

#include "support/tty.h"
#include "ui/term/keys.h"
#include "ui/term/repeats.h"

#define QUICK " --seed 5 --set ui.speed=off"

/* What gets through of a key that is pressed once, and then again after each of these silences. */
static int presses_heard(int key, const int *silences, int count)
{
    struct repeats repeats = {0};
    int heard = 0;
    for (int i = -1; i <= count; i++) {
        const int silence = i < 0 || i == count ? 9999 : silences[i];
        if (silence >= REPEAT_GAP_MILLISECONDS && repeats_are_pending(&repeats))
            repeats_end(&repeats);
        while (repeats_next(&repeats) == key)
            heard++;
        if (i < count)
            repeats_take(&repeats, key, silence);
        while (repeats_next(&repeats) == key)
            heard++;
    }
    return heard;
}

#define HEARD(key, ...) presses_heard(key, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

TEST(a_held_key_is_heard_once_and_every_true_press_is_heard)
{
    ck_assert_int_eq(HEARD(INPUT_ENTER, 660, 40, 40, 40, 40, 40, 40), 1);
    ck_assert_int_eq(HEARD('1', 250, 90), 1);
    ck_assert_int_eq(presses_heard(' ', (int[30]){0}, 30), 1);
    ck_assert_int_eq(HEARD(' ', 500, 30, 30, 400), 2);

    ck_assert_int_eq(HEARD('1', 100), 2);
    ck_assert_int_eq(HEARD('1', 200, 150, 2000, 300), 5);
    ck_assert_int_eq(HEARD('2', 0, 0), 3);
    ck_assert_int_eq(HEARD(INPUT_DOWN, 500, 30, 30, 30), 5);
    ck_assert_int_eq(HEARD('j', 500, 30, 30, 30), 5);
}

static void stop(struct tty *tty)
{
    kill(tty->pid, SIGTERM);
    tty_finish(tty);
}

TEST(a_held_enter_marks_a_card_and_goes_no_further)
{
    struct tty *tty = tty_start("feint campaign" QUICK);
    tty_await(tty, "Choose your fighter");
    char held[91] = ""; /* three seconds of it, as a slow line delivers them */
    tty_send(tty, memset(held, '\r', sizeof held - 1));
    tty_settle(tty);
    EXPECT_TEXT(tty->screen, "> 1 <");
    tty_press(tty, "\r", "Choose your way");
    stop(tty);
}

TEST(ctrl_s_does_not_freeze_the_screen)
{
    struct tty *tty = tty_start("feint duel --vs script:debuff" QUICK);
    tty_await(tty, "round 1\n");
    tty_press(tty, "\0231", "round 2\n");
    stop(tty);
}

TEST(caps_lock_does_no_harm)
{
    struct tty *tty = tty_start("feint skirmish patrol" QUICK);
    tty_await(tty, "Your captain");
    tty_press(tty, "A", "Let the AI command?");
    tty_press(tty, "A", "Your captain: move");
    tty_press(tty, "O", "Order which");
    tty_press(tty, "2A", "Attack whom?");
    tty_press(tty, "QD", "No drill has been seen");
    tty_press(tty, "QF", "Re-form which");
    stop(tty);
    ck_assert_str_eq(shell("cat .local/state/feint/saves/* | grep -c delegate").out, "0\n");
}

TEST(a_key_that_means_nothing_says_so)
{
    static const char *const games[] = {"", "duel", "skirmish patrol", "campaign"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct tty *tty = tty_start(arena_format(&test_arena, "feint %s" QUICK, games[i]));
        TTY_AWAIT_ANY(tty, "q quit", "q leave");
        tty_press(tty, "ф", "Feint has no such key");
        tty_press(tty, "x", "x does nothing here");
        tty_press(tty, "&", "Feint has no such key");
        tty_type(tty, "j");
        tty_settle(tty);
        ck_assert(!tty_shows(tty, "no such key") && !tty_shows(tty, "does nothing"));
        stop(tty);
    }
}

/* The cells that are left in the terminal's own background or ink. */
static int unpainted_cells(struct tty *tty)
{
    tty_settle(tty);
    int count = 0;
    for (int i = 0; i < 80 * 24; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(tty->vterm), (VTermPos){i / 80, i % 80}, &cell);
        count += VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ||
                 (cell.chars[0] > ' ' && VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
    }
    return count;
}

TEST(each_theme_paints_its_own_background)
{
    static const char *const commands[] = {"feint duel", "feint duel --set ui.theme=light",
                                           "TERM=linux feint duel",
                                           "feint duel --set ui.theme=mono"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct tty *tty = tty_start(arena_format(&test_arena, "%s" QUICK, commands[i]));
        tty_await(tty, "round 1");
        ck_assert_int_eq(unpainted_cells(tty), strstr(commands[i], "mono") ? 80 * 24 : 0);
        stop(tty);
    }
}

TEST(settings_offers_plain_ascii)
{
    struct tty *tty = tty_start("feint" QUICK);
    tty_press(tty, "9", "Characters");
    tty_press(tty, "52", "right on any terminal");
    tty_settle(tty);
    for (const char *at = tty->screen; *at; at++)
        EXPECT(!(*at & 0x80));
    stop(tty);
    EXPECT_TEXT(read_file(".config/feint/config.yaml"), "ascii: on");
}

TEST(keys_typed_before_a_choice_is_shown_do_not_make_it)
{
    struct tty *tty = tty_start("feint campaign --seed 5 --fighter brawler");
    tty_await(tty, "Choose your way");
    tty_press(tty, "1\r2121", "stop 1 of 18, round 1");
    tty_settle(tty);
    stop(tty);
    ck_assert_str_eq(output_of("cat .local/state/feint/runs/*.feint | wc -l"), "1\n");
}
