/* What an army does that no task tells it to. */
#include "support/field.h"

/* Statues plug the near ford, and the Van fills its mouth. The Rear has no room to fight. */
static struct skirmish_game *jam(const char *player, int far_ford_rows)
{
    return field_against_statues(
        scenario_of(arena_format(&test_arena,
                                 "size: [30, 16]\nclasses: {guardian: {hp: 900}}\n"
                                 "ground: [water: [14, 0, 3, 3], water: [14, 4, 3, %d]]\nsides:\n"
                                 "- squads: [{name: Van, units: [{class: captain, at: [15, 3]}]},\n"
                                 "           {name: Rear, at: [10, 3], units: {soldier: 4}}]\n"
                                 "- squads: {name: Plug, units: [{class: guardian, at: [16, 3]}, "
                                 "{class: guardian, at: [17, 3]}]}\n",
                                 12 - far_ford_rows)),
        player);
}

TEST(a_squad_in_a_queue_goes_round_together_if_there_is_another_ford)
{
    static const char *const players[] = {"commander", "marshal", "mob"};
    const struct area far_bank = {17, 0, 13, 16}, by_the_ford = {8, 0, 8, 8};
    for (int i = 0; i < COUNT_OF(players); i++) {
        struct skirmish_game *game = jam(players[i], 3);
        field_rounds(game, 14);
        ck_assert_msg(count_in(game, far_bank) == 4, "%s has %d over", players[i],
                      count_in(game, far_bank));
        game = jam(players[i], 0);
        field_rounds(game, 14);
        ck_assert_int_eq(count_in(game, by_the_ford), 5);
    }
}

TEST(a_squad_marches_on_while_a_recruit_catches_up)
{
    struct skirmish_game *game =
        field("size: [90, 21]\nzones: {goal: [74, 9, 3, 3]}\nsides:\n"
              "- squads: [{name: Main, at: [36, 10], units: {soldier: 4}},\n"
              "           {name: Pair, at: [2, 10], units: {soldier: 2}}]\n"
              "  tasks: [{name: go, order: hold, at: goal}]\n"
              "- squads: {name: Far, at: [89, 0], units: {soldier: 1}}\n");
    field_kill(game, 5);
    field_rounds(game, 6);
    ck_assert_int_eq(membership_of(&game->side[0].army.membership, 4)->squad, 0);
    ck_assert_int_eq(count_in(game, (struct area){54, 0, 36, 21}), 4);
    field_rounds(game, 16);
    ck_assert_int_eq(count_in(game, (struct area){70, 5, 11, 11}), 5);
}

static struct skirmish_game *with_no_tasks(const char *objective)
{
    return field(
        arena_format(&test_arena,
                     "size: [60, 30]\nzones: {mill: [10, 2, 3, 3], well: [10, 25, 3, 3]}\n"
                     "objective: %s\nsides:\n"
                     "- squads: {name: A, at: [3, 12], units: {captain: 1, soldier: 3}}\n"
                     "- squads: {name: X, at: [58, 15], units: {captain: 1, soldier: 3}}\n",
                     objective));
}

static void play_until_held(struct skirmish_game *game, int zone, int side)
{
    const int last = game->battle.truth.round + 10;
    while (game->battle.truth.holder[zone] != side)
        EXPECT(field_step(game) && game->battle.truth.round < last);
}

TEST(a_squad_with_no_task_takes_the_posts_and_wins_back_one_that_is_lost)
{
    struct skirmish_game *game = with_no_tasks("{mode: capture, zones: [mill, well], points: 100}");
    play_until_held(game, 0, 0);
    play_until_held(game, 1, 0);
    field_teleport(game, 7, (struct cell){11, 3});
    play_until_held(game, 0, 1);
    field_teleport(game, 7, (struct cell){58, 1});
    play_until_held(game, 0, 0);
}

TEST(a_squad_with_no_task_brings_its_captain_to_the_goal)
{
    struct skirmish_game *game = with_no_tasks("{mode: captain, zone: well}");
    field_rounds(game, 10);
    ck_assert(game->battle.truth.verdict == VERDICT_SEAT_0 &&
              game->battle.truth.ending == ENDING_ESCORTED);
}
