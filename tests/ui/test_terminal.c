/* How the game treats the terminal, whatever is done to it. */
#include <signal.h>
#include <sys/resource.h>
#include <termios.h>
#include <unistd.h>

#include "support/tty.h"

#define DUEL "feint duel --seed 1 --set ui.speed=off"

static struct tty *start(const char *command)
{
    struct tty *tty = tty_start(command);
    tty_await(tty, "q quit");
    return tty;
}

static void leave(struct tty *tty)
{
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

static bool is_cooked(const struct tty *tty)
{
    struct termios modes;
    return tcgetattr(tty->master, &modes) == 0 && (modes.c_lflag & ICANON) &&
           (modes.c_lflag & ECHO);
}

/* Whether the last thing said of a private mode was to set it. */
static bool mode_is_set(const struct tty *tty, int number)
{
    const char *start = arena_format(&test_arena, "\033[?%d", number);
    bool set = false;
    for (const char *at = tty->raw; (at = strstr(at, start)); at++)
        set = at[strlen(start)] == 'h';
    return set;
}

static void expect_taken_over(const struct tty *tty, bool taken)
{
    enum { MOUSE = 1000, BRACKETED_PASTE = 2004 };
    ck_assert_int_eq(is_cooked(tty), !taken);
    ck_assert_int_eq(mode_is_set(tty, MOUSE), taken);
    ck_assert_int_eq(mode_is_set(tty, BRACKETED_PASTE), taken);
}

static void read_to_the_end(struct tty *tty)
{
    while (tty_read(tty, 100))
        continue;
}

TEST(too_small_gives_a_notice_and_growing_redraws_with_no_key)
{
    struct tty *tty = start(DUEL);
    tty_resize(tty, 1, 1);
    tty_settle(tty);
    tty_resize(tty, 60, 10);
    tty_await(tty, "Too small");
    tty_resize(tty, 100, 30);
    tty_await_gone(tty, "Too small");
    tty_await(tty, "Your move");
    leave(tty);
}

TEST(each_signal_ends_it_with_the_terminal_restored_and_the_game_saved)
{
    static const int signals[] = {SIGHUP, SIGTERM, SIGINT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct tty *tty = start("feint --seed 1 --set ui.speed=slow");
        tty_click(tty, "Skirmish");
        tty_press(tty, "\r\r", "Your captain: move");
        tty_press(tty, "o2a\r ", "skips");
        kill(tty->pid, signals[i]);
        read_to_the_end(tty);
        expect_taken_over(tty, false);
        ck_assert_int_eq(tty_finish(tty), 0);
    }
    ck_assert_str_eq(output_of("ls .local/state/feint/saves | wc -l"), "3\n");
}

TEST(quitting_or_a_fatal_signal_switches_off_what_was_switched_on)
{
    static const int signals[] = {0, SIGQUIT, SIGABRT, SIGUSR1};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    for (int i = 0; i < COUNT_OF(signals); i++) {
        struct tty *tty = start("env --default-signal " DUEL);
        expect_taken_over(tty, true);
        if (signals[i])
            kill(tty->pid, signals[i]);
        else
            tty_type(tty, "q");
        read_to_the_end(tty);
        expect_taken_over(tty, false);
        ck_assert_int_eq(tty_finish(tty), -signals[i]);
    }
}

TEST(it_ends_when_its_terminal_is_closed_even_with_no_signal)
{
    struct tty *tty = start("setsid --wait " DUEL);
    tty_press(tty, "6", "round 2\n");
    close(tty->master);
    output_of(
        "timeout 20 sh -c 'until flock -n .local/state/feint/saves/*.feint true; do :; done'");
}

TEST(ctrl_z_suspends_and_fg_redraws)
{
    struct tty *tty = tty_start("PS1='ready> ' sh -i");
    tty_await(tty, "ready>");
    tty_press(tty, DUEL "\n", "Your move");
    tty_press(tty, "\032", "Stopped");
    expect_taken_over(tty, false);
    tty_type(tty, "clear\n");
    tty_await_gone(tty, "Stopped");
    tty_press(tty, "fg\n", "Your move");
    expect_taken_over(tty, true);
    tty_press(tty, "6", "round 2\n");
    tty_press(tty, "q", "ready>");
    tty_type(tty, "exit\n");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* Like bash's, this `kill %1` sends SIGTERM and then SIGCONT. */
TEST(a_stopped_game_ends_when_it_is_killed)
{
    static const struct {
        int signal;
        const char *then;
    } stops[] = {{SIGTSTP, ""}, {SIGTSTP, "bg; wait %1\n"}, {SIGSTOP, "stty sane\n"}};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        struct tty *tty = tty_start("PS1='ready> ' sh -i");
        tty_await(tty, "ready>");
        tty_press(tty, DUEL "\n", "Your move");
        const pid_t game = tcgetpgrp(tty->master);
        kill(game, stops[i].signal);
        tty_await(tty, "Stopped");
        tty_type(tty, stops[i].then);
        tty_press(tty, "clear; echo $((6 * 7))\n", "42\n");
        tty_type(tty, "kill %1; kill -CONT %1\n");
        output_of(arena_format(&test_arena,
                               "timeout 20 sh -c 'while grep -qs \"State:.[^Z]\" /proc/%d/status; "
                               "do :; done'",
                               (int)game));
        tty_press(tty, "clear; echo $((6 * 8))\n", "48\n");
        expect_taken_over(tty, false);
        tty_type(tty, "exit 0\n");
        ck_assert_int_eq(tty_finish(tty), 0);
    }
}

/* The terminal itself says what its number pad sends, in the mode that the game left it in. */
TEST(with_numlock_on_the_number_pad_chooses_actions)
{
    struct tty *tty = start(DUEL " --vs script:charge");
    char sent[8] = "";
    vterm_keyboard_key(tty->vterm, VTERM_KEY_KP_1, VTERM_MOD_NONE);
    vterm_output_read(tty->vterm, sent, sizeof sent - 1);
    ck_assert_str_eq(sent, "1");
    tty_press(tty, sent, "You hit Script");
    leave(tty);
}

TEST(it_waits_for_a_key_asleep_with_no_time_limit)
{
    struct tty *tty = start(DUEL);
    const char *switches =
        arena_format(&test_arena, "grep -E '^voluntary' /proc/%d/status", (int)tty->pid);
    tty_settle(tty);
    const char *before = output_of(switches);
    output_of("feint match veteran veteran --games 300");
    ck_assert_str_eq(output_of(switches), before);
    leave(tty);
}

TEST(arrows_letters_the_number_pad_and_the_mouse_all_move_the_cursor)
{
    static const char *const downs[] = {KEY_DOWN, "\033[B", "j",      "\033Or",
                                        "b",      "\033Oq", "\033[4~"};
    struct tty *tty = start("LC_ALL=C feint skirmish patrol --seed 1");
    for (int i = 0; i < COUNT_OF(downs); i++) {
        tty_press(tty, downs[i], i < 4 ? "Your guardian  " : "Your cleric  ");
        tty_press(tty, "\177", "Your captain  ");
    }
    tty_click(tty, "A A S");
    tty_await(tty, "Your archer  ");
    leave(tty);
}

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

TEST(without_colour_or_unicode_it_is_still_playable)
{
    struct tty *tty = start("TERM=screen " DUEL);
    ck_assert(strstr(tty->raw, "\033[31m") && !is_ascii(tty->raw));
    leave(tty);
    tty = start("NO_COLOR=1 TERM=screen " DUEL);
    ck_assert(!strstr(tty->raw, "\033[31m") && !strstr(tty->raw, "\033[36m"));
    leave(tty);
    static const char *const plain[] = {"LC_ALL=C " DUEL, "LC_ALL=C TERM=vt100 " DUEL,
                                        "LC_ALL=C feint skirmish siege"};
    for (int i = 0; i < COUNT_OF(plain); i++) {
        tty = start(plain[i]);
        tty_press(tty, "2", "round 2\n");
        ck_assert(is_ascii(tty->raw));
        tty_await(tty, "q quit");
        leave(tty);
    }
}

TEST(an_unknown_terminal_or_none_gets_one_line_that_says_what_to_do)
{
    expect_refusal("feint", "--plain");
    static const char *const types[] = {"TERM=nonesuch feint", "TERM=dumb feint"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        struct tty *tty = tty_start(types[i]);
        ck_assert_int_eq(tty_finish(tty), 2);
        EXPECT_TEXT(tty->raw, "try TERM=xterm");
    }
}

TEST(odd_names_are_drawn_as_text_at_their_width_and_the_cursor_rests_on_the_choice)
{
    write_file("odd.yaml", "extends: recruit\nname: \"Zo\303\253 \346\274\242%s\\e[2J\"\n");
    struct tty *tty = start("LC_ALL=C.UTF-8 " DUEL " --vs odd.yaml");
    tty_await(tty, "24/24                  Zo\303\253 \346\274\242%s?[2J\n");
    tty_press(tty, "j", "►2 Charge");
    for (VTermPos cursor = {0}; cursor.row != 14;) {
        EXPECT(tty_read(tty, 10));
        vterm_state_get_cursorpos(vterm_obtain_state(tty->vterm), &cursor);
    }
    leave(tty);
}

TEST(in_an_older_locale_a_letter_outside_ascii_is_a_question_mark)
{
    static const char *const sets[] = {"ISO-8859-1", "EUC-JP"};
    write_file("odd.yaml", "extends: recruit\nname: Zo\303\253\346\274\242y\n");
    for (int i = 0; i < COUNT_OF(sets); i++) {
        output_of(arena_format(&test_arena, "localedef -i C -f %s ./older", sets[i]));
        struct tty *tty = start("LOCPATH=$PWD LC_ALL=older " DUEL " --vs odd.yaml");
        tty_await(tty, "# Zo??y\n");
        ck_assert(is_ascii(tty->raw));
        leave(tty);
        EXPECT_TEXT(output_of("LOCPATH=$PWD LC_ALL=older " DUEL " --plain --vs odd.yaml"),
                    "against Zo??y");
    }
    EXPECT_TEXT(output_of("LC_ALL=C " DUEL " --plain --vs odd.yaml"), "against Zo\303\253");
}

TEST(the_settings_screen_changes_one_value_and_keeps_the_rest)
{
    const char *path = write_file(".config/feint/config.yaml",
                                  "# mine\r\nui: {speed: slow}  # why not\r\nrules:\r\n  hp: 30");
    struct tty *tty = start("feint");
    tty_click(tty, "Settings");
    tty_await(tty, "more habits");
    tty_press(tty, "23", "Animation speed         Fast");
    tty_press(tty, "12", "Difficulty              Easy");
    tty_type(tty, "q");
    leave(tty);
    ck_assert_str_eq(
        read_file(path),
        "# mine\r\nui: {speed: fast}  # why not\r\nrules:\r\n  hp: 30\r\nchain.capacity: 8\r\n");
}
