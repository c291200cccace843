#include "support/fixtures.h"

enum { PAUSE = 40000000 };

/* The cost of a decision through which its thread does not run, as when another program does. */
static int64_t cost_of_a_pause(const char *name)
{
    struct player player;
    player_init(&player, spec(name));
    const int64_t start = player_start_timing(&player);
    nanosleep(&(struct timespec){.tv_nsec = PAUSE}, NULL);
    player_stop_timing(&player, start);
    const struct player_tally tally = player.tally;
    player_free(&player);
    ck_assert_int_eq(tally.timed, 1);
    return tally.nanoseconds;
}

TEST(time_spent_on_other_programs_is_no_cost_unless_one_is_the_player)
{
    ck_assert_int_lt(cost_of_a_pause("veteran"), PAUSE / 2);
    ck_assert_int_ge(cost_of_a_pause("exec:cat"), PAUSE);
}
