#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "record/playback.h"
#include "record/saves.h"
#include "support/tty.h"

#define QUICK " --seed 1 --set ui.speed=off"
#define SAVES ".local/state/feint/saves/*.feint"

/* The round that the one save has come to, which is then removed; 1 if there is none. */
static int saved_round(void)
{
    const struct saves saves = saves_list(&test_arena, SAVES_UNFINISHED);
    struct error error;
    if (saves.count == 0)
        return 1;
    struct session *session = saves_open(saves.entries[0].path, &error);
    ck_assert_msg(session && playback_verify(session, &error), "%s", error.text);
    const int round = session->matchup.scenario
                          ? skirmish_game_viewpoint(session->skirmish).view->round
                          : session->duel.duel.round;
    session_free(session);
    remove(saves.entries[0].path);
    return round;
}

static long last_number_after(const char *text, const char *words)
{
    long number = 0;
    for (; (text = strstr(text, words)); text++)
        number = strtol(text + strlen(words), NULL, 10);
    return number;
}

/* Keys are typed far ahead, so the game is in full flight when the signal comes. */
TEST(killed_at_a_hundred_random_moments_it_loses_no_finished_turn)
{
    struct rng rng = {1};
    for (int trial = 0; trial < 100; trial++) {
        const bool duel = trial % 4;
        struct tty *tty = tty_start(duel ? "feint duel --vs recruit --set rules.hp=9999" QUICK
                                         : "feint skirmish ford" QUICK);
        tty_await(tty, "round 1\n");
        tty_type(tty, duel ? "1212121212121212121212121212121212121212" : "          ");
        const int wanted = 1 + rng_below(&rng, duel ? 12 : 6);
        while (last_number_after(tty->screen, "round ") < wanted)
            EXPECT(tty_read(tty, 100));
        for (volatile int spin = rng_below(&rng, 400000); spin > 0; spin--)
            continue;
        kill(tty->pid, SIGKILL);
        ck_assert_int_eq(tty_finish(tty), -SIGKILL);
        *strchr(tty->screen, '\n') = '\0';
        ck_assert_int_ge(saved_round(), last_number_after(tty->screen, "round "));
    }
}

static const char *screen_at_exit(struct tty *tty, int signal)
{
    tty_settle(tty);
    const char *screen = arena_copy(&test_arena, tty->screen);
    kill(tty->pid, signal);
    tty_finish(tty);
    return screen;
}

static void expect_to_continue(const char *command, const char *before, const char *after)
{
    struct tty *tty =
        tty_start(arena_format(&test_arena, "XDG_STATE_HOME=$PWD/other %s" QUICK, command));
    tty_await(tty, "q quit");
    tty_type(tty, arena_format(&test_arena, "%s%s", before, after));
    const char *unbroken = screen_at_exit(tty, SIGKILL);

    tty = tty_start(arena_format(&test_arena, "%s" QUICK, command));
    tty_await(tty, "q quit");
    tty_type(tty, before);
    screen_at_exit(tty, SIGHUP);
    output_of("printf '{\"torn' >>$(ls " SAVES ")");

    tty = tty_start("feint --set ui.speed=off,chain.capacity=1,rules.hp=5");
    tty_await(tty, "the game that you left");
    tty_press(tty, "\r", "round ");
    tty_type(tty, after);
    const char *resumed = screen_at_exit(tty, SIGTERM);
    /* The skirmish's log differs, by the orders that were given before the break. */
    ck_assert_msg(strncmp(unbroken, resumed, strlen(unbroken) * 3 / 4) == 0, "%.1900s\n%.1900s",
                  unbroken, resumed);
    output_of("feint replay --verify " SAVES);
}

TEST(a_rematch_continues_with_the_opponents_habits_and_the_same_dice)
{
    expect_to_continue("LC_ALL=C.UTF-8 feint duel --set rules.hp=30",
                       "66666666666666666666666666666666666666666666666666r61", "26");
}

TEST(a_skirmish_continues_with_its_orders)
{
    expect_to_continue("LC_ALL=C.UTF-8 feint skirmish bridge", "o3v\rf22\ro2a\rll  ", "   z");
}

TEST(a_signal_stops_a_save_being_played_again_and_leaves_it_as_it_was)
{
    struct tty *tty = tty_start("feint skirmish ford" QUICK);
    tty_await(tty, "round 1\n");
    tty_press(tty, "     ", "round 6\n");
    screen_at_exit(tty, SIGHUP);
    output_of("cat " SAVES " >copy");

    const char *path = saves_list(&test_arena, SAVES_UNFINISHED).entries[0].path;
    const atomic_bool signalled = true;
    struct error error;
    playback_set_stop_flag(&signalled);
    ck_assert_ptr_null(saves_open(path, &error));
    EXPECT_TEXT(error.text, "interrupted");
    playback_set_stop_flag(NULL);
    output_of("cmp copy " SAVES);
}

TEST(on_a_full_disk_or_a_read_only_home_it_says_so_and_plays_on)
{
    struct tty *tty = tty_start("HOME=/dev/null feint duel" QUICK);
    tty_await(tty, "round 1\n");
    tty_press(tty, "6", "not being saved");
    tty_press(tty, "q6", "round 3\n");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);

    const char *out = output_of(
        "yes 6 | head -n 40 | (ulimit -f 2; feint duel --plain --vs script:debuff) | cat");
    EXPECT_TEXT(strstr(out, "not being saved"), "Round 40.");
    ck_assert_int_gt(saved_round(), 2);
}

TEST(two_games_at_once_lose_nothing_and_neither_is_offered_to_a_third)
{
    struct tty *games[] = {tty_start("feint duel --vs script:debuff" QUICK),
                           tty_start("feint duel --vs script:debuff" QUICK)};
    for (int i = 0; i < COUNT_OF(games); i++) {
        tty_await(games[i], "round 1\n");
        tty_press(games[i], "666", "round 4\n");
    }
    ck_assert_int_eq(saves_list(&test_arena, SAVES_UNFINISHED).count, 0);
    for (int i = 0; i < COUNT_OF(games); i++) {
        tty_type(games[i], "q");
        ck_assert_int_eq(tty_finish(games[i]), 0);
    }
    ck_assert_int_eq(saved_round(), 4);
    ck_assert_int_eq(saved_round(), 4);
}

TEST(a_damaged_save_is_refused_and_left_as_it_was)
{
    output_of("echo '1\n1' | feint duel --plain; sed -i '2s/attack/charge/' " SAVES "; cat " SAVES
              " >copy");
    struct tty *tty = tty_start("feint");
    tty_await(tty, "Continue");
    tty_press(tty, "\r", "cannot be opened");
    tty_press(tty, "q", "Put them all away");
    tty_type(tty, "qq");
    ck_assert_int_eq(tty_finish(tty), 0);
    output_of("cmp copy " SAVES);
}

TEST(plain_text_plays_continues_and_is_replayed_with_step_and_rewind)
{
    const char *first = output_of("printf 'Charge\\r\\nheal\\nchains\\nquit\\n' | feint duel "
                                  "--plain --vs script:debuff --seed 1");
    EXPECT_TEXT(first, "You cannot heal: not hurt.");
    ck_assert(!strchr(first, '\033'));
    const char *second = output_of("yes 1 | head -n 30 | feint --plain");
    EXPECT_TEXT(second, "where you left off.\nRound 2.");
    EXPECT_TEXT(second, "You win in");

    struct tty *tty = tty_start("feint replay .local/state/feint/replays/*");
    tty_press(tty, " 0>>>", "round 4\n");
    tty_press(tty, ",", "round 3\n");
    tty_press(tty, "++ ", "Player wins in");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(stopping_while_a_bot_thinks_is_no_win)
{
    write_file("bot", "read -r _; read -r _; echo debuff; read -r _; echo >thinking; sleep 1000\n");
    output_of("mkfifo thinking");
    struct tty *tty = tty_start("feint duel --vs 'exec:sh bot'" QUICK);
    tty_await(tty, "round 1\n");
    tty_type(tty, "66");
    output_of("cat thinking");
    kill(tty->pid, SIGTERM);
    tty_finish(tty);
    EXPECT_TEXT(output_of("feint replay --verify .local/state/feint/replays/*"), "unfinished");
}
