/* Large battles cost in proportion to their size. Work is counted here; tests/bench times it. */
#include "support/field.h"

static int64_t work_of(const char *text, const char *player, int rounds)
{
    struct skirmish_game *game = field_of(scenario_of(text), player, player, 1);
    field_rounds(game, rounds + 1);
    const struct army *first = &game->side[0].army, *second = &game->side[1].army;
    ck_assert_ptr_eq(first->intel.pathfinder, second->intel.pathfinder);
    return first->intel.pathfinder->work + first->commander.tree.work + second->commander.tree.work;
}

/* Each squad has a post of its own, behind a long wall. */
static int64_t work_of_posts(int squads)
{
    const char *tasks = "";
    for (int i = 0; i < squads; i++)
        tasks =
            arena_format(&test_arena, "%s  - {name: t%d, order: hold, at: [40, %d], capacity: 1}\n",
                         tasks, i, 3 + 2 * i);
    return work_of(
        arena_format(
            &test_arena,
            "size: [200, 260]\nground: [wall: [30, 2, 1, 256]]\nsides:\n"
            "- squads: {name: S, at: [5, 3], copies: %d, step: [0, 2], units: {soldier: 1}}\n"
            "  tasks:\n%s- squads: {name: E, at: [190, 5], units: {soldier: 1}}\n",
            squads, tasks),
        "commander", 1);
}

TEST(ten_times_the_squads_and_posts_cost_at_most_twenty_times_the_work)
{
    ck_assert_int_le(work_of_posts(120), 20 * work_of_posts(12));
}

TEST(a_mob_finds_a_long_way_round_for_at_most_twice_the_work_of_formations)
{
    const int side = test_size(512, 1024);
    const char *river = arena_format(
        &test_arena,
        "size: [%d, %d]\nground: [water: [%d, 0, 2, %d]]\nsides:\n"
        "- squads: {name: A, at: [%d, %d], copies: 4, step: [0, 10], units: {soldier: 9}}\n"
        "- mirror: true\n",
        side, side, side / 2 - 1, side - 2, side / 2 - 8, side / 2 - 20);
    ck_assert_int_le(work_of(river, "mob", 4), 2 * work_of(river, "commander", 4));
}
