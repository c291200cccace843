#include "support/tty.h"

static void expect_error_and_go_on(struct tty *tty, const char *words, const char *then)
{
    tty_type(tty, "r");
    tty_await(tty, "Not reloaded");
    tty_await(tty, words);
    tty_type(tty, "q");
    tty_await(tty, then);
}

TEST(a_watched_duel_takes_up_a_changed_brain_and_outlives_a_broken_one)
{
    write_file("mine.yaml", "name: Before\nextends: veteran\n");
    struct tty *tty = tty_start("feint watch ./mine.yaml recruit --seed 1 --set ui.speed=off");
    tty_await(tty, "The end");
    write_file("mine.yaml", "name: After\nextends: veteran\nwieghts: {}\n");
    expect_error_and_go_on(tty, "mine.yaml:3", "Before");
    write_file("mine.yaml", "extends: commander\n");
    expect_error_and_go_on(tty, "commands skirmishes", "Before");
    write_file("mine.yaml", "name: After\nextends: veteran\n");
    tty_type(tty, " r");
    tty_await(tty, "After");
    tty_await_gone(tty, "The end");
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

/* The round in which a game of the match ends, as the screen says it. */
static const char *last_round(void)
{
    const json_t *report = json_from(
        "feint match ./mine.yaml commander --scenario patrol --seed 2 --game 0 --format json");
    return arena_format(&test_arena, " %d.", (int)report_count(report, "rounds"));
}

TEST(a_reloaded_skirmish_is_the_game_that_a_match_would_play)
{
    write_file("mine.yaml", "extends: commander\n");
    const char *before = last_round();
    struct tty *tty = tty_start(
        "feint watch ./mine.yaml commander --scenario patrol --seed 2 --set ui.speed=off");
    tty_type(tty, ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>");
    tty_await(tty, before);
    write_file("mine.yaml", "extends: [\n");
    expect_error_and_go_on(tty, "mine.yaml:", before);

    write_file("mine.yaml", "extends: mob\n");
    const char *after = last_round();
    ck_assert_str_ne(before, after);
    tty_type(tty, "r>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>");
    tty_await(tty, after);
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}
