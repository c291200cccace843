/* The chance to win in a duel's replay. */
#include <math.h>

#include "support/tty.h"

static struct tty *replay_under(const char *rules)
{
    output_of(arena_format(
        &test_arena, "feint match veteran script:debuff --games 1 --seed 1 --record . --set %s",
        rules));
    struct tty *tty = tty_start("feint replay game-000000.feint");
    tty_await(tty, "Playing");
    tty_press(tty, " 0", "Paused");
    return tty;
}

static void leave(struct tty *tty)
{
    tty_type(tty, "q");
    ck_assert_int_eq(tty_finish(tty), 0);
}

TEST(a_replay_that_is_paused_comes_to_show_the_chance_that_a_review_gives)
{
    struct tty *tty = replay_under("rules.hp=16,rules.heals=0");
    const json_t *review = json_from("feint review game-000000.feint --format json"), *choice;
    size_t i;
    long long round = 1;
    json_array_foreach(report_field(review, "choices"), i, choice)
    {
        if (report_count(choice, "player") != 0)
            continue;
        for (; round < report_count(choice, "round"); round++)
            tty_press(tty, ">", arena_format(&test_arena, "round %lld\n", round + 1));
        tty_await(tty, arena_format(&test_arena, "Chance to win %3ld%%",
                                    lround(100 * report_real(choice, "chance"))));
    }
    ck_assert_int_gt(round, 2);
    tty_press(tty, ">", "The end");
    tty_await(tty, "Chance to win 100%");
    leave(tty);
}

TEST(a_replay_neither_waits_for_the_solver_nor_needs_it)
{
    struct tty *tty = replay_under("rules.hp=55");
    tty_press(tty, ">", "round 2\n");
    tty_await(tty, "solving the duel");
    leave(tty);
    tty = replay_under("rules.hp=99");
    tty_press(tty, ">", "round 2\n");
    tty_await(tty, "too large a duel to solve");
    leave(tty);
}
