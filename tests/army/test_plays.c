/* The warband's plays, in set positions and over many encounters. */
#include "support/encounters.h"
#include "support/field.h"

enum { SEED = 1000001 };

static struct play shown(const struct skirmish_game *game)
{
    return warband_shown_play(game->side[1].warband, 0);
}

/* The archer is the nearest, but only the soldier is within both the net's reach and the spear's.
 */
static struct skirmish_game *snare(const char *enemy)
{
    return field_encounter("archer 5 0, soldier 3 4, captain 0 0", "netter 7 2, spearman 6 5", "",
                           enemy);
}

TEST(a_net_and_a_spear_go_for_the_same_mark)
{
    struct skirmish_game *game = snare("warband");
    ck_assert_str_eq(shown(game).name, "Net and spear");
    ck_assert(!shown(game).is_habit);
    field_until_turn(game, 4);
    ck_assert_int_eq(shown(game).message[MESSAGE_MARK], 1);
    field_rounds(game, 1);
    ck_assert(field_unit(game, 1)->pinned);
    ck_assert_int_eq(view_aimed_damage(field_view(game, 0), field_unit(game, 1)->at), 3);
}

TEST(a_play_becomes_a_habit_if_there_is_room_for_it)
{
    for (int capacity = 0; capacity <= 1; capacity++) {
        struct skirmish_game *game =
            snare(arena_format(&test_arena, "warband:chain.capacity=%d", capacity));
        field_rounds(game, 1);
        ck_assert(shown(game).state == PLAY_RUNNING && shown(game).is_habit == capacity);
    }
}

TEST(a_play_breaks_when_a_member_falls_or_is_stunned)
{
    struct skirmish_game *game = snare("warband");
    field_kill(game, 3);
    ck_assert(shown(game).state == PLAY_BROKEN && shown(game).broken == PLAY_MEMBER_FELL);
    game = snare("warband");
    field_set(game, (struct tweak){SET_STUNNED, 4, true});
    ck_assert(shown(game).broken == PLAY_MEMBER_STUNNED && shown(game).broken_by == 4);
}

TEST(a_play_breaks_when_its_mark_is_out_of_reach)
{
    struct skirmish_game *game = snare("warband");
    field_teleport(game, 0, (struct cell){0, 1});
    field_teleport(game, 1, (struct cell){0, 5});
    field_until_turn(game, 4);
    ck_assert(shown(game).state == PLAY_BROKEN && shown(game).broken == PLAY_OUT_OF_REACH);
}

TEST(a_new_play_shows_one_round_and_a_habit_shows_all)
{
    const char *brain =
        write_file("slow.yaml", "{battle: encounter, behaviours: {name: b, weight: 1, want: t},"
                                " tasks: {t: {methods: {method: Slow, do: [first advance, second "
                                "advance, first advance, second advance]}}}}");
    struct skirmish_game *game = field_encounter("captain 0 0", "brute 8 4, brute 8 5", "",
                                                 arena_format(&test_arena, "./%s", brain));
    ck_assert_int_eq(shown(game).turn_count, 2);
    field_rounds(game, 1);
    ck_assert(shown(game).turn_count == 4 && shown(game).turns[1].is_done &&
              !shown(game).turns[2].is_done);
    field_rounds(game, 1);
    ck_assert(shown(game).is_habit && shown(game).turn_count == 4 && !shown(game).turns[0].is_done);
}

TEST(the_task_tree_names_the_prize)
{
    for (int uses_tree = false; uses_tree <= true; uses_tree++) {
        struct skirmish_game *game =
            field_encounter("soldier 5 0, wagon 2 4", "bowman 7 3",
                            "tasks: {name: smash, order: attack, target: wagon}",
                            uses_tree ? "warband" : "warband:task_tree=off");
        field_rounds(game, 1);
        ck_assert_int_eq(view_aimed_damage(field_view(game, 0), (struct cell){2, 4}) > 0,
                         uses_tree);
    }
}

TEST(in_formation_the_front_rank_keeps_together)
{
    for (int formations = false; formations <= true; formations++) {
        struct skirmish_game *game =
            field_encounter("wagon 3 2, captain 0 5", "raider 6 0, raider 6 5", "",
                            formations ? "warband:plays=off" : "warband:plays=off,formations=off");
        field_until_turn(game, 3);
        field_teleport(game, 2, (struct cell){4, 1});
        field_rounds(game, 1);
        ck_assert_int_eq(unit_is_in_rank(field_view(game, 0), &field_view(game, 0)->units[3]),
                         formations);
    }
}

TEST(a_bad_step_is_named)
{
    static const char *const cases[][2] = {{"archer attack mark", "unknown part 'archer'"},
                                           {"net throw mark", "unknown deed 'throw'"},
                                           {"net attack", "unknown target ''"},
                                           {"heavy charge mark", "unknown target 'mark'"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        ck_assert(!play_step_parse(cases[i][0], &(step_id){0}, &error));
        EXPECT_TEXT(error.text, cases[i][1]);
    }
}

static double won(const char *company, const char *enemy, int games)
{
    return encounters_won(encounters_play(company, enemy, NULL, SEED, games));
}

TEST(plays_pay_and_are_recycled)
{
    const int games = test_size(300, 4000);
    const struct encounter_counts counts = encounters_play("learner", "warband", NULL, SEED, games);
    const int64_t *origins = counts.enemy.mind.origins;
    ck_assert_double_ge(won("learner", "warband:plays=off", games) - encounters_won(counts),
                        test_size(8, 12));
    ck_assert_int_gt(2 * counts.enemy.in_plays, counts.enemy.decisions);
    ck_assert_int_ge(3 * origins[ORIGIN_RECYCLED],
                     origins[ORIGIN_RECYCLED] + origins[ORIGIN_CREATED]);
    ck_assert_int_le(counts.most_rounds, 7);
}

LONG_TEST(the_task_tree_and_formations_pay)
{
    const double usual = won("learner", "warband", 8000);
    ck_assert_double_ge(won("learner", "warband:task_tree=off", 8000) - usual, 3);
    ck_assert_double_ge(won("learner", "warband:formations=off", 8000) - usual, 3);
}

TEST(thought_wins_encounters_and_pushes_are_its_tool)
{
    const int games = test_size(30, 1000);
    const struct encounter_counts counts =
        encounters_play("tactician", "warband", NULL, SEED, games);
    ck_assert_double_ge(encounters_won(counts), 80);
    ck_assert_double_le(won("nearest", "warband", games), 40);
    ck_assert_double_ge(
        encounters_won(counts) -
            encounters_won(encounters_play("tactician", "warband", NO_PUSHES, SEED, games)),
        test_size(10, 20));
    for (int action = 0; action < ACTION_COUNT; action++)
        ck_assert_int_ge(100 * counts.company.actions[action],
                         test_size(2, 3) * counts.company.decisions);
}
