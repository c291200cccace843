/* The value of each fact that a task can ask about. */
#include "support/field.h"

/* Ours are a captain and three soldiers; theirs, from unit 4, a captain and a soldier. A wall hides
 * the zone `yard`, and nobody is in it or in sight. */
static struct skirmish_game *asking(const char *conditions)
{
    return field(arena_format(
        &test_arena,
        "size: [60, 20]\nground: {wall: [8, 0, 1, 12]}\nobjective: {mode: capture, points: 99, "
        "zones: [camp, yard]}\n"
        "zones: {camp: [1, 1, 7, 9], yard: [10, 2, 3, 3]}\nsides:\n"
        "- squads: {name: A, at: [4, 5], formation: box, units: {captain: 1, soldier: 3}}\n"
        "  phases: {late: round > 2}\n"
        "  tasks: [{name: holds, when: [%s], order: hold}, {name: fails, priority: 1, order: "
        "hold}]\n"
        "- squads: {name: X, at: [58, 2], units: {captain: 1, soldier: 1}}\n",
        conditions));
}

static void nothing(struct skirmish_game *game)
{
    (void)game;
}

static void wait_a_round(struct skirmish_game *game)
{
    field_skip_rounds(game, 1);
}

static void hurt_ours(struct skirmish_game *game)
{
    field_set(game, (struct tweak){SET_HP, 0, 30});
    field_kill(game, 1);
}

static void enter_the_camp(struct skirmish_game *game)
{
    field_teleport(game, 4, (struct cell){7, 9});
}

static void fell_a_raider(struct skirmish_game *game)
{
    field_teleport(game, 5, (struct cell){7, 9});
    field_kill(game, 5);
}

static void fall_unseen(struct skirmish_game *game)
{
    field_kill(game, 5);
}

static void hide_in_the_yard(struct skirmish_game *game)
{
    field_teleport(game, 4, (struct cell){11, 3});
}

static void come_and_go(struct skirmish_game *game)
{
    enter_the_camp(game);
    wait_a_round(game);
    hide_in_the_yard(game);
    wait_a_round(game);
}

TEST(each_fact_has_its_value_in_the_round_after)
{
    static const struct {
        void (*prepare)(struct skirmish_game *game);
        const char *conditions;
    } cases[] = {
        {nothing, "round == 2, phase != late, quiet_rounds == 2, captain.hp_percent == 100"},
        {nothing, "camp.holder == us, camp.allies == 4, yard.holder == nobody, yard.allies == 0"},
        {wait_a_round, "round == 3, phase == late, ours.points == 2, theirs.points == 0"},
        {hurt_ours, "ours.percent == 75, theirs.percent == 100, captain.hp_percent == 30"},
        {fell_a_raider, "ours.percent == 100, theirs.percent == 50"},
        {fall_unseen, "theirs.percent == 100"},
        {enter_the_camp, "enemies_seen == 1, their_captain.seen, quiet_rounds == 0"},
        {enter_the_camp, "camp.enemies == 1, camp.holder == nobody"},
        {hide_in_the_yard, "enemies_seen == 0, not their_captain.seen, yard.enemies == 0"},
        {hide_in_the_yard, "yard.holder == them, theirs.points == 1"},
        {come_and_go, "quiet_rounds == 2, enemies_seen == 0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct skirmish_game *game = asking(cases[i].conditions);
        cases[i].prepare(game);
        wait_a_round(game);
        ck_assert_msg(strcmp(task_of(game, 0), "holds") == 0, "expected %s", cases[i].conditions);
    }
}

TEST(a_zone_scores_for_its_holder_only_while_no_enemy_is_in_it)
{
    struct skirmish_game *game = asking("round > 0");
    wait_a_round(game);
    enter_the_camp(game);
    wait_a_round(game);
    ck_assert_int_eq(game->battle.truth.holder[0], 0);
    ck_assert_int_eq(game->battle.truth.force[0].points, 1);
}
