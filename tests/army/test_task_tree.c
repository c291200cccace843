#include "play/explain/explain.h"
#include "support/field.h"

/* Squads 0 and 1 are three soldiers and two archers; 2 is a captain and a guardian (units 5, 6).
 * The one enemy, unit 7, is far out of sight. */
static struct skirmish_game *with_tasks(const char *tasks)
{
    return field(arena_format(
        &test_arena,
        "size: [70, 24]\nzones: {north: [14, 2, 3, 3], south: [14, 18, 3, 3], far: [30, 10, 3, "
        "3]}\n"
        "vehicles: [{class: ballista, at: [10, 22]}, {class: wagon, at: [12, 1]}]\nsides:\n"
        "- squads:\n"
        "  - {name: A, at: [4, 3], units: {soldier: 3}}\n"
        "  - {name: B, at: [4, 19], units: {archer: 2}}\n"
        "  - {name: C, at: [2, 11], units: {captain: 1, guardian: 1}}\n"
        "  %s\n"
        "- squads: {name: X, at: [69, 0], units: {guardian: 1}}\n",
        tasks));
}

#define REST "{name: rest, priority: 1, order: hold}"

TEST(among_equals_the_cheapest_pair_goes_first_and_the_root_takes_the_rest)
{
    const struct skirmish_game *game =
        with_tasks("tasks: [{name: s, capacity: 3, order: hold, at: south},"
                   " {name: n, capacity: 3, order: hold, at: north}]");
    ck_assert_str_eq(task_of(game, 0), "n");
    ck_assert_str_eq(task_of(game, 1), "s");
    ck_assert_str_eq(task_of(game, 2), "fight");
}

TEST(a_squad_is_never_split_to_fit_nor_taken_against_a_filter)
{
    const struct skirmish_game *game = with_tasks(
        "tasks: [{name: small, capacity: 2, needs: {leader: false}, order: hold, at: north},"
        " {name: riders, priority: 90, needs: {mounted: true}, order: hold}, " REST "]");
    ck_assert_str_eq(task_of(game, 0), "rest");
    ck_assert_str_eq(task_of(game, 1), "small");
    ck_assert_str_eq(task_of(game, 2), "rest");
}

TEST(a_new_higher_task_pulls_a_squad_up_and_a_finished_one_lets_it_fall)
{
    struct skirmish_game *game = with_tasks(
        "tasks: [{name: urgent, when: round >= 3, capacity: 3, order: capture, at: north}, " REST
        "]");
    ck_assert_str_eq(task_of(game, 0), "rest");
    field_rounds(game, 2);
    ck_assert_str_eq(task_of(game, 0), "urgent");
    field_rounds(game, 5);
    ck_assert_int_eq(game->battle.truth.holder[0], 0);
    ck_assert_str_eq(task_of(game, 0), "rest");
}

TEST(sub_tasks_change_what_is_done_and_inherit_parameters)
{
    const struct skirmish_game *game =
        with_tasks("tasks: [{name: guard, order: hold, at: far, formation: wedge, tasks:"
                   " [{name: shoot, needs: {class: archer}, order: hold, at: south}]}]");
    ck_assert_str_eq(task_of(game, 0), "guard");
    ck_assert_str_eq(task_of(game, 1), "shoot");
    ck_assert_str_eq(game->side[0].army.squads[1].formation.shape->name, "wedge");
}

TEST(a_squad_that_fits_no_leaf_of_a_branch_comes_back_up)
{
    const struct skirmish_game *game = with_tasks(
        "tasks: [{name: branch, tasks: {name: leaf, capacity: 3, order: hold, at: north}}, " REST
        "]");
    ck_assert_str_eq(task_of(game, 0), "leaf");
    ck_assert_str_eq(task_of(game, 1), "rest");
}

TEST(phases_change_what_is_done_and_never_go_back)
{
    struct skirmish_game *game =
        with_tasks("phases: {late: round == 2}\n"
                   "  tasks: [{name: go, when: phase == late, order: hold, at: north}, " REST "]");
    ck_assert_str_eq(task_of(game, 0), "rest");
    field_rounds(game, 6);
    ck_assert_str_eq(task_of(game, 0), "go");
    ck_assert_int_gt(count_in(game, (struct area){12, 0, 7, 7}), 2);
}

static const char *history_of(const char *task)
{
    struct skirmish_game *game = with_tasks(
        arena_format(&test_arena, "tasks: [{name: x, order: hold, %s}, " REST "]", task));
    char history[8] = "";
    for (int round = 0; round < 5; round++, field_rounds(game, 1))
        history[round] = task_of(game, 0)[0];
    return arena_copy(&test_arena, history);
}

TEST(tasks_latch_on_latch_off_and_are_single_use)
{
    ck_assert_str_eq(history_of("when: [round != 1, round != 3]"), "rxrxx");
    ck_assert_str_eq(history_of("when: [round != 1, round != 3], latch: on"), "rxxxx");
    ck_assert_str_eq(history_of("when: [round != 1, round != 3], latch: off"), "rxrrr");
    ck_assert_str_eq(history_of("when: [round != 1, round != 3], single_use: true"), "rxrrr");
}

TEST(deaths_exhaust_a_task)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: front, exhausted_by: 2, order: hold}, " REST "]");
    field_kill(game, 0);
    field_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 2), "front");
    field_kill(game, 3);
    field_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 2), "rest");
}

TEST(aggression_changes_what_is_done)
{
    for (int aggression = 0; aggression <= 6; aggression += 6) {
        struct skirmish_game *game = with_tasks(arena_format(
            &test_arena,
            "tasks: [{name: x, capacity: 3, order: hold, at: [3, 2, 3, 3], aggression: %d}, " REST
            "]",
            aggression));
        field_teleport(game, 7, (struct cell){8, 3});
        field_rounds(game, 3);
        ck_assert((game->battle.truth.units[7].fighter.hp < 66) == (aggression > 0));
    }
}

TEST(a_mask_shuts_a_branch)
{
    struct skirmish_game *game = with_tasks("tasks: {name: x, order: hold, forbid: fight}");
    field_teleport(game, 7, (struct cell){5, 3});
    field_rounds(game, 3);
    ck_assert_int_eq(game->battle.truth.units[7].fighter.hp, 66);
}

TEST(a_ballista_gets_manned_and_is_left_when_the_task_ends)
{
    struct skirmish_game *game = with_tasks(
        "tasks: [{name: crew, when: round < 6, capacity: 2, order: man, vehicle: [10, 22]}, " REST
        "]");
    field_rounds(game, 4);
    ck_assert_int_eq(game->battle.truth.vehicles[0].riders, 1);
    ck_assert_str_eq(game->battle.truth.units[game->battle.truth.vehicles[0].rider[0]].class->name,
                     "archer");
    field_rounds(game, 3);
    ck_assert_int_eq(game->battle.truth.vehicles[0].riders, 0);
}

TEST(the_wagon_fetches_the_captain)
{
    struct skirmish_game *game = with_tasks(
        "tasks: [{name: fetch, capacity: 3, order: fetch, vehicle: [12, 1], at: far}, " REST "]");
    const struct unit *captain = &game->battle.truth.units[5];
    while (captain->presence != UNIT_RIDING)
        EXPECT(field_step(game) && game->battle.truth.round < 12);
    while (captain->presence == UNIT_RIDING)
        EXPECT(field_step(game) && game->battle.truth.round < 20);
    ck_assert(area_holds((struct area){29, 9, 5, 5}, captain->at));
}

TEST(a_leaders_fall_in_the_middle_of_a_round_breaks_the_followers)
{
    struct skirmish_game *game = with_tasks(
        "tasks: [{name: host, led: true, capacity: 5, tasks: [{name: core, needs: {leader: true}, "
        "order: hold, at: far},"
        " {name: wing, priority: 9, needs: {class: soldier}, order: follow}]}, " REST "]");
    ck_assert_str_eq(task_of(game, 2), "core");
    ck_assert_str_eq(task_of(game, 0), "wing");
    field_rounds(game, 5);
    field_until_turn(game, 0);
    field_kill(game, 5);
    ck_assert_str_eq(state_of(game, 0), "retreat");
    ck_assert_str_eq(state_of(game, 2), "retreat");
    ck_assert_str_eq(state_of(game, 1), "hold");

    const int x = game->battle.truth.units[0].at.x;
    field_step(game);
    ck_assert_int_eq(army_mind(&game->side[0].army, 0)->state, STATE_ROUTED);
    ck_assert_int_lt(game->battle.truth.units[0].at.x, x);
    field_rounds(game, 4);
    ck_assert_str_eq(task_of(game, 0), "rest");
}

TEST(a_squad_is_loyal_to_its_task_until_another_is_much_nearer)
{
    for (int much = 0; much <= 1; much++) {
        struct skirmish_game *game =
            with_tasks("tasks: [{name: n, needs: {class: soldier}, order: hold, at: north},"
                       " {name: s, needs: {class: soldier}, order: hold, at: south}, " REST "]");
        ck_assert_str_eq(task_of(game, 0), "n");
        for (int id = 0; id < 3; id++)
            field_teleport(game, id, (struct cell){14 + id, much ? 18 : 13});
        field_kill(game, 6);
        field_skip_rounds(game, 1);
        ck_assert_str_eq(task_of(game, 0), much ? "s" : "n");
    }
}

/* Which of two tasks of one priority, `a` and `b`, a soldier at [10, 10] takes. An archer at [14,
 * 6] has been sent off first, and the one enemy is at `enemy`. */
static const char *chosen_of(const char *ground, const char *archer_to, const char *enemy)
{
    return task_of(
        field(arena_format(
            &test_arena,
            "size: [60, 24]\nground: [%s]\nsides:\n"
            "- squads: [{name: A, at: [10, 10], units: {soldier: 1}}, {name: B, at: [14, 6], "
            "units: {archer: 1}}]\n"
            "  tasks: [{name: first, priority: 90, needs: {class: archer}, order: hold, at: %s},"
            " {name: a, order: hold, at: [17, 10]}, {name: b, order: hold, at: [2, 10]}]\n"
            "- squads: {name: X, at: %s, units: {guardian: 1}}\n",
            ground, archer_to, enemy)),
        0);
}

TEST(a_task_costs_the_walk_and_more_for_crossing_others_or_leaving_the_fight)
{
    ck_assert_str_eq(chosen_of("", "[14, 2]", "[59, 0]"), "a");
    ck_assert_str_eq(chosen_of("{wall: [12, 7, 1, 8]}", "[14, 2]", "[59, 0]"), "b");
    ck_assert_str_eq(chosen_of("", "[14, 20]", "[59, 0]"), "b");
    ck_assert_str_eq(chosen_of("", "[14, 2]", "[3, 14]"), "b");
}

TEST(a_led_task_is_open_to_others_only_behind_a_leader)
{
    const struct skirmish_game *game =
        with_tasks("tasks: [{name: away, priority: 90, needs: {leader: true}, order: hold, at: "
                   "far}, {name: host, led: true, order: hold}, " REST "]");
    ck_assert_str_eq(task_of(game, 0), "rest");
    ck_assert_str_eq(
        task_of(with_tasks("tasks: [{name: host, led: true, order: hold}, " REST "]"), 0), "host");
}

TEST(a_capture_opens_again_when_an_enemy_is_seen_in_the_zone)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: take, capacity: 3, order: capture, at: north}, " REST "]");
    field_rounds(game, 6);
    ck_assert_str_eq(task_of(game, 0), "rest");
    field_teleport(game, 7, (struct cell){16, 2});
    field_skip_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 0), "take");
}

TEST(a_squad_keeps_the_vehicle_that_it_crews_from_a_nearer_one)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: crew, capacity: 3, order: man, vehicle: [10, 22]}, " REST "]");
    field_rounds(game, 4);
    const int other = game->battle.truth.vehicles[0].rider[0] == 3 ? 4 : 3;
    for (int id = 0; id < 3; id++)
        field_teleport(game, id, (struct cell){9 + id, 23});
    field_teleport(game, other, (struct cell){21, 22});
    field_kill(game, 6);
    field_skip_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 1), "crew");
}

TEST(a_squad_that_losses_have_made_small_enough_takes_the_task_and_its_own_shape_back)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: pair, capacity: 2, needs: {class: soldier}, order: hold}, "
                   "{name: rest, priority: 1, order: hold, formation: cross}]");
    ck_assert_str_eq(game->side[0].army.squads[0].formation.shape->name, "cross");
    field_kill(game, 0);
    field_skip_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 0), "pair");
    ck_assert_str_eq(game->side[0].army.squads[0].formation.shape->name, "line");
}

static const char *explained(const struct skirmish_game *game, int squad)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    explain_task(out, &game->side[0].army.commander.tree, squad);
    fclose(out);
    const char *kept = arena_copy(&test_arena, text);
    free(text);
    return kept;
}

TEST(a_squad_is_told_why_each_task_refused_it)
{
    const struct skirmish_game *game =
        with_tasks("tasks: [{name: late, when: [round >= 1, round >= 3], order: hold},"
                   " {name: small, capacity: 2, needs: {leader: true}, order: hold},"
                   " {name: tiny, capacity: 1, order: hold},"
                   " {name: riders, needs: {mounted: true}, order: hold},"
                   " {name: band, priority: 40, led: true, order: hold},"
                   " {name: branch, tasks: {name: leaf, needs: {class: sapper}, order: hold}}]");
    ck_assert_str_eq(explained(game, 0), "  late (priority 50): needs round >= 3\n"
                                         "  small (priority 50): full\n"
                                         "  tiny (priority 50): room for only 1\n"
                                         "  riders (priority 50): has no vehicle\n"
                                         "  band (priority 40): no leader is in it\n"
                                         "  branch (priority 50): fits no sub-task\n"
                                         "    leaf (priority 50): has no sapper\n"
                                         "  no task took it, so it fights\n");
}

TEST(a_squad_is_told_what_its_task_cost_and_what_the_others_would_have)
{
    const struct skirmish_game *game = with_tasks(
        "tasks: [{name: s, order: hold, at: south, tasks: {name: in, order: hold, at: south}},"
        " {name: n, order: hold, at: north}, " REST "]");
    const struct task_tree *tree = &game->side[0].army.commander.tree;
    const struct reason *reasons = task_tree_reasons(tree, 0);
    ck_assert_int_eq(reasons[1].kind, REASON_COSTLIER);
    ck_assert_int_eq(reasons[3].kind, REASON_TAKEN);
    ck_assert_int_lt(reasons[3].figure, reasons[1].figure);
    ck_assert_int_eq(reasons[4].kind, REASON_NONE);
    ck_assert(!task_tree_was_considered(tree, 0, 2) && task_tree_was_considered(tree, 1, 2));
}

TEST(a_task_that_is_over_says_how_it_ended)
{
    struct skirmish_game *game = with_tasks(
        "tasks: [{name: a, when: round == 1, latch: off, priority: 0, order: hold},"
        " {name: b, when: round == 1, single_use: true, needs: {class: archer}, order: hold},"
        " {name: c, exhausted_by: 1, needs: {class: soldier}, order: hold}, " REST "]");
    field_kill(game, 0);
    field_rounds(game, 3);
    const struct task_state *tasks = game->side[0].army.commander.tree.tasks;
    ck_assert_int_eq(tasks[1].shut.kind, REASON_LAPSED);
    ck_assert_int_eq(tasks[2].shut.kind, REASON_USED);
    ck_assert_int_eq(tasks[3].shut.kind, REASON_EXHAUSTED);
}

#define BRANCH(keys) "tasks: [{name: branch, " keys ", tasks: {name: leaf, order: hold}}, " REST "]"

TEST(a_branch_shuts_fills_and_is_exhausted_for_all_that_is_under_it)
{
    struct skirmish_game *game = with_tasks(BRANCH("exhausted_by: 1"));
    ck_assert_str_eq(task_of(game, 1), "leaf");
    field_kill(game, 0);
    field_skip_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 1), "rest");
    ck_assert(!task_tree_is_active(&game->side[0].army.commander.tree, 2));

    game = with_tasks(BRANCH("capacity: 4"));
    int under = 0;
    for (int squad = 0; squad < 3; squad++)
        under += strcmp(task_of(game, squad), "leaf") == 0
                     ? game->side[0].army.squads[squad].formation.count
                     : 0;
    ck_assert(under >= 3 && under <= 4);
}

TEST(a_task_that_has_been_carried_out_is_over_for_good)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: go, capacity: 3, order: move, at: north}, " REST "]");
    field_rounds(game, 8);
    for (int squad = 0; squad < 3; squad++)
        ck_assert_str_eq(task_of(game, squad), "rest");
}

TEST(of_phases_whose_conditions_all_hold_the_last_is_taken)
{
    const struct skirmish_game *game =
        with_tasks("phases: {one: round > 0, two: round > 0}\n  tasks: [{name: x, when: phase == "
                   "two, order: hold}, " REST "]");
    ck_assert_str_eq(task_of(game, 0), "x");
}

TEST(a_squad_with_a_crew_in_it_is_mounted)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: riders, needs: {mounted: true}, order: hold}, " REST "]");
    field_teleport(game, 0, (struct cell){11, 1});
    field_command(game, 0, (struct unit_command){.verb = VERB_BOARD, .aim = {12, 1}});
    field_kill(game, 6);
    field_skip_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 0), "riders");
}

TEST(squads_under_a_led_task_break_with_its_leader_whatever_their_orders)
{
    struct skirmish_game *game =
        with_tasks("tasks: [{name: apart, priority: 90, needs: {class: archer}, order: hold},"
                   " {name: host, led: true, order: hold}]");
    field_kill(game, 5);
    ck_assert_str_eq(state_of(game, 0), "retreat");
    ck_assert_str_eq(state_of(game, 1), "hold");
}
