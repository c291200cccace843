/* Each state of a squad's machine: where it heads, what it does on contact, and how it ends. */
#include "support/diagram.h"

enum { SOLDIERS = 4, CAPTAIN = SOLDIERS, ENEMY };

/* Four soldiers about [10, 10] take the task. Their captain stays at [10, 2]. */
static struct skirmish_game *given(const char *task)
{
    return field(arena_format(
        &test_arena,
        "size: [80, 21]\nzones: {goal: [30, 9, 3, 3]}\n"
        "vehicles: [{class: ballista, at: [24, 18]}, {class: wagon, at: [12, 10]}]\nsides:\n"
        "- squads: [{name: A, at: [10, 10], units: {soldier: 4}},"
        " {name: B, at: [10, 2], units: {captain: 1}}]\n"
        "  tasks: [{name: t, needs: {leader: false}, %s},"
        " {name: stay, needs: {leader: true}, order: hold, aggression: 0},"
        " {name: rest, priority: 1, order: hold}]\n"
        "- squads: {name: X, at: [78, 2], units: {guardian: 2}}\n",
        task));
}

static const struct state_case {
    const char *task;
    const char *at_first;
    struct cell goal;
    const char *on_contact; /* with an enemy two cells off, and not in its way */
    int rounds;
    const char *later; /* left alone for that long */
} cases[] = {
    {"order: move, at: goal", "move", {31, 10}, "move", 7, "hold"},
    {"order: move, at: goal, aggression: 3", "move", {31, 10}, "move > attack", 7, "hold"},
    {"order: move, at: goal, aggression: 0", "move", {31, 10}, "move", 7, "hold"},
    {"order: move, at: goal, forbid: fight", "move", {31, 10}, "move", 7, "hold"},
    {"order: attack, at: goal", "attack > search", {31, 10}, "attack", 7, "attack > search"},
    {"order: hold, at: goal", "hold > move", {31, 10}, "hold > move", 7, "hold"},
    {"order: hold, at: goal, aggression: 3",
     "hold > move",
     {31, 10},
     "hold > move > attack",
     7,
     "hold"},
    {"order: hold, at: [10, 10]", "hold", {10, 10}, "hold", 7, "hold"},
    {"order: capture, at: goal", "capture > move", {31, 10}, "capture > move", 7, "hold"},
    {"order: capture, at: goal, aggression: 3",
     "capture > move",
     {31, 10},
     "capture > move > attack",
     7,
     "hold"},
    {"order: man, vehicle: [24, 18]", "man > move", {24, 18}, "man > move", 7, "man"},
    {"order: man, vehicle: [24, 18], aggression: 3",
     "man > move",
     {24, 18},
     "man > move > attack",
     7,
     "man"},
    {"order: follow", "follow", {10, 2}, "follow > attack", 7, "follow"},
    {"order: patrol, at: [20, 9, 9, 3]",
     "patrol > move",
     {20, 10},
     "patrol > move > attack",
     7,
     "patrol > move"},
    {"order: search", "search", {78, 2}, "search > attack", 7, "search"},
    {"order: retreat, at: [2, 18], aggression: 5", "retreat", {2, 18}, "retreat", 4, "hold"},
    {"order: regroup, at: [10, 10]", "regroup", {10, 10}, "regroup > attack", 2, "hold"},
    {"order: fetch, vehicle: [12, 10], at: goal",
     "fetch > man",
     {12, 10},
     "fetch > man",
     1,
     "fetch"},
};

static const struct squad *squad_of(const struct skirmish_game *game)
{
    return &game->side[0].army.squads[0];
}

static void expect_state(const struct skirmish_game *game, const char *task, const char *state)
{
    ck_assert_msg(strcmp(state_of(game, 0), state) == 0, "%s, round %d: expected %s, got %s", task,
                  game->battle.truth.round, state, state_of(game, 0));
}

TEST(each_state_heads_for_its_goal_and_ends_when_it_is_done)
{
    unsigned tried = 0;
    for (const struct state_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        struct skirmish_game *game = given(row->task);
        const struct cell goal = squad_of(game)->intent.goal;
        tried |= 1U << squad_of(game)->order.kind;
        expect_state(game, row->task, row->at_first);
        ck_assert_msg(cell_same(goal, row->goal), "%s heads for %d,%d", row->task, goal.x, goal.y);
        field_rounds(game, row->rounds);
        expect_state(game, row->task, row->later);
    }
    ck_assert_int_eq(tried, (1U << ORDER_KINDS) - 1);
}

TEST(each_state_meets_contact_in_its_own_way)
{
    for (const struct state_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        struct skirmish_game *game = given(row->task);
        field_teleport(game, ENEMY, (struct cell){8, 10});
        field_skip_rounds(game, 1);
        expect_state(game, row->task, row->on_contact);
    }
}

static struct skirmish_game *turned_aside(void)
{
    struct skirmish_game *game = given("order: move, at: [60, 10], aggression: 3");
    field_teleport(game, ENEMY, (struct cell){14, 13});
    field_skip_rounds(game, 1);
    ck_assert_str_eq(state_of(game, 0), "move > attack");
    return game;
}

TEST(a_squad_that_a_fight_has_scattered_regroups_before_it_goes_on)
{
    for (int scattered = 0; scattered <= 1; scattered++) {
        struct skirmish_game *game = turned_aside();
        for (int id = 0; id < SOLDIERS; id++)
            field_teleport(game, id,
                           scattered ? (struct cell){6 + 8 * (id % 2), 6 + 8 * (id / 2)}
                                     : squad_of(game)->formation.slots[id].cell);
        field_kill(game, ENEMY);
        field_skip_rounds(game, 1);
        ck_assert_str_eq(state_of(game, 0), scattered ? "move > regroup" : "move");
        field_rounds(game, 2);
        ck_assert_str_eq(state_of(game, 0), "move");
    }
}

TEST(a_squad_is_drawn_only_so_far_from_its_task_and_then_keeps_calm)
{
    struct skirmish_game *game = turned_aside();
    for (int id = 0; id < SOLDIERS; id++)
        field_teleport(game, id, (struct cell){22, 8 + id});
    field_teleport(game, ENEMY, (struct cell){24, 10});
    for (int round = 0; round < 3; round++) {
        field_skip_rounds(game, 1);
        ck_assert((strstr(state_of(game, 0), "attack") != NULL) == (round == 2));
    }
}

TEST(an_attack_goes_for_the_class_that_it_is_given_before_the_nearest)
{
    for (int named = 0; named <= 1; named++) {
        struct skirmish_game *game =
            field(arena_format(&test_arena,
                               "size: [20, 9]\nsides:\n"
                               "- {squads: {name: A, at: [2, 4], units: {soldier: 2}},"
                               " tasks: {name: t, order: attack%s}}\n"
                               "- squads: {name: X, units: [{class: soldier, at: [7, 4]}, {class: "
                               "cleric, at: [9, 6]}]}\n",
                               named ? ", target: cleric" : ""));
        ck_assert_int_eq(squad_of(game)->intent.quarry, 2 + named);
    }
}

TEST(a_squad_faces_its_way_or_a_near_enemy_or_at_rest_their_side)
{
    struct skirmish_game *game = given("order: move, at: [10, 19], aggression: 0");
    ck_assert_int_eq(squad_of(game)->formation.facing, SOUTH);
    field_teleport(game, ENEMY, (struct cell){3, 12});
    field_skip_rounds(game, 1);
    ck_assert_int_eq(squad_of(game)->formation.facing, WEST);
    field_kill(game, ENEMY);
    field_rounds(game, 5);
    ck_assert_int_eq(squad_of(game)->formation.facing, EAST);
}

TEST(a_fight_on_the_way_is_given_up_once_the_enemy_is_well_off)
{
    struct skirmish_game *game = turned_aside();
    field_teleport(game, ENEMY, (struct cell){19, 10});
    field_skip_rounds(game, 1);
    ck_assert(squad_of(game)->foe == ENEMY && !strstr(state_of(game, 0), "attack"));
}

TEST(a_search_gives_up_on_a_place_that_it_is_long_in_reaching)
{
    struct skirmish_game *game = given("order: search, at: goal");
    field_skip_rounds(game, 20);
    ck_assert_int_eq(squad_of(game)->intent.goal.x, 31);
    field_skip_rounds(game, 1);
    ck_assert_int_eq(squad_of(game)->intent.goal.x, 78);
}

TEST(a_patrol_of_a_tall_place_goes_north_and_south)
{
    ck_assert(cell_same(squad_of(given("order: patrol, at: [20, 2, 3, 15]"))->intent.goal,
                        (struct cell){21, 2}));
}

TEST(followers_keep_their_distance_and_break_when_the_captain_falls)
{
    struct skirmish_game *game = given("order: follow");
    field_rounds(game, 6);
    ck_assert_int_eq(squad_of(game)->formation.anchor.y, field_unit(game, CAPTAIN)->at.y + 3);
    field_kill(game, CAPTAIN);
    ck_assert(squad_is_broken(squad_of(game)) && squad_of(game)->intent.loose);
    field_skip_rounds(game, 1);
    ck_assert_str_eq(task_of(game, 0), "none");

    game = given("order: hold");
    field_kill(game, CAPTAIN);
    ck_assert(!squad_is_broken(squad_of(game)));
}

TEST(an_order_given_to_a_broken_squad_waits_until_it_rallies)
{
    struct skirmish_game *game = given("order: follow");
    struct army *army = &game->side[0].army;
    const struct order march = order_of(ORDER_MOVE, (struct area){60, 10, 1, 1});
    army_take_over(army, true);
    army->squads[0].by_hand = true;
    field_kill(game, CAPTAIN);
    army_order(army, 0, &march);
    for (int round = 0; round <= 3; round++, field_skip_rounds(game, 1))
        expect_state(game, "move", round < 3 ? "retreat" : "move");
}

static int crew_among(const char *picture)
{
    return squad_of(diagram_game(&(struct diagram){picture, .task = "order: man, vehicle: [0, 0]"},
                                 brain_that_does("wait")))
        ->intent.crew;
}

TEST(the_nearest_mans_a_vehicle_but_a_leader_or_a_healer_only_if_alone)
{
    ck_assert_int_eq(crew_among("b.SS..........s"), 0);
    ck_assert_int_eq(crew_among("b.KCS.........s"), 2);
    ck_assert_int_eq(crew_among("b.K...........s"), 0);
}

TEST(a_wagon_stands_while_its_passenger_steps_off)
{
    struct skirmish_game *game =
        diagram_game(&(struct diagram){"SwS..............s", .task = "order: retreat, at: [9, 0]"},
                     brain_that_does("post wait"));
    field_command(game, 0, (struct unit_command){.verb = VERB_BOARD, .aim = {1, 0}});
    field_command(game, 1, (struct unit_command){.verb = VERB_BOARD, .aim = {1, 0}});
    ck_assert_str_eq(diagram_turn(game, 0), "1,0 wait");
    field_command(game, 1, (struct unit_command){.verb = VERB_LEAVE, .aim = {0, 0}});
    ck_assert_str_eq(diagram_turn(game, 0), "7,0 wait");
}

TEST(a_leader_stays_in_its_squad_however_alone)
{
    struct skirmish_game *game =
        field("size: [40, 9]\nsides:\n- squads: [{name: A, at: [3, 4], units: {captain: 1, "
              "soldier: 1}}, {name: B, at: [7, 4], units: {soldier: 2}}]\n"
              "- squads: {name: X, at: [39, 0], units: {guardian: 1}}\n");
    field_kill(game, 1);
    field_skip_rounds(game, 1);
    ck_assert_int_eq(army_squad_of(&game->side[0].army, 0)->number, 0);
}

TEST(a_sighting_is_news_only_after_three_rounds_with_none)
{
    for (int quiet = 2; quiet <= 3; quiet++) {
        struct skirmish_game *game = given("order: hold, aggression: 0");
        struct unit_mind *self = army_mind(&game->side[0].army, 0);
        field_teleport(game, ENEMY, (struct cell){10, 19});
        unit_mind_end_turn(self);
        field_teleport(game, ENEMY, (struct cell){70, 19});
        field_skip_rounds(game, quiet);
        field_teleport(game, ENEMY, (struct cell){10, 19});
        ck_assert_int_eq(self->alarms[ALARM_SIGHTING], quiet == 3);
    }
}

TEST(each_order_has_its_usual_aggression)
{
    static const int usual[ORDER_KINDS] = {
        [ORDER_MOVE] = 3,    [ORDER_ATTACK] = 5, [ORDER_HOLD] = 2,
        [ORDER_CAPTURE] = 3, [ORDER_MAN] = 2,    [ORDER_FOLLOW] = 4,
        [ORDER_PATROL] = 5,  [ORDER_SEARCH] = 5, [ORDER_REGROUP] = 2};
    for (const struct state_case *row = cases; row < cases + COUNT_OF(cases); row++) {
        const struct squad *squad = squad_of(given(row->task));
        ck_assert(strstr(row->task, "aggression") ||
                  squad_aggression(squad) == usual[squad->order.kind]);
    }
}

TEST(contact_comes_at_two_cells_past_its_aggression_from_any_of_its_units)
{
    for (int gap = 5; gap <= 6; gap++) {
        struct skirmish_game *game = given("order: move, at: goal, aggression: 3");
        field_teleport(game, 0, (struct cell){7, 10});
        field_teleport(game, ENEMY + 1, (struct cell){10, 19});
        field_teleport(game, ENEMY, (struct cell){7 - gap, 10});
        field_skip_rounds(game, 1);
        ck_assert_int_eq(squad_of(game)->foe, ENEMY);
        expect_state(game, "move", gap == 5 ? "move > attack" : "move");
    }
}

TEST(a_capture_goes_on_while_the_zone_is_contested)
{
    struct skirmish_game *game = given("order: capture, at: goal, forbid: fight");
    field_teleport(game, ENEMY, (struct cell){32, 11});
    field_rounds(game, 10);
    ck_assert(count_in(game, game->scenario->setup.zones[0].area) > 0 && !squad_of(game)->finished);
    expect_state(game, "capture", "capture");
}

TEST(an_attack_keeps_to_the_enemy_that_it_names_and_stops_short_of_it)
{
    struct skirmish_game *game = given("order: hold");
    struct order order = order_of(ORDER_ATTACK, (struct area){0});
    order.quarry = ENEMY + 1;
    field_teleport(game, ENEMY, (struct cell){6, 10});
    field_teleport(game, ENEMY + 1, (struct cell){15, 10});
    army_order(&game->side[0].army, 0, &order);
    ck_assert_int_eq(squad_of(game)->intent.quarry, ENEMY + 1);
    ck_assert_int_eq(squad_of(game)->formation.anchor.x, 13);
    ck_assert_str_eq(task_of(game, 0), "none");
}

TEST(a_new_order_starts_the_anchor_from_among_the_units)
{
    struct skirmish_game *game = given("order: move, at: goal");
    const struct order back = order_of(ORDER_MOVE, (struct area){0, 10, 1, 1});
    army_order(&game->side[0].army, 0, &back);
    ck_assert_int_eq(squad_of(game)->formation.anchor.x, 6);
}

static struct skirmish_game *led_by_hand(const char *units)
{
    struct skirmish_game *game = field_of(
        scenario_of(arena_format(&test_arena,
                                 "size: [60, 9]\nsides:\n- squads: [{name: A, at: [3, 4], units: "
                                 "{%s}}, {name: B, at: [40, 4], units: {soldier: 2}}]\n"
                                 "- {squads: {name: X, at: [59, 0], units: {guardian: 1}}, tasks: "
                                 "{name: t, order: hold}}\n",
                                 units)),
        "human", "commander", 1);
    field_rounds(game, 1);
    return game;
}

TEST(under_a_human_the_captains_squad_escorts_it_and_no_other_stirs)
{
    struct skirmish_game *game = led_by_hand("captain: 1, soldier: 2");
    field_teleport(game, 0, (struct cell){20, 4});
    field_rounds(game, 6);
    ck_assert_int_eq(count_in(game, (struct area){17, 0, 7, 9}), 3);
    ck_assert_int_eq(count_in(game, (struct area){39, 3, 3, 3}), 2);
    ck_assert_int_eq(squad_aggression(&game->side[0].army.squads[1]), 0);
}

TEST(a_unit_changes_squads_only_when_far_from_its_own_and_not_in_hand)
{
    static const struct {
        int x;
        bool by_hand;
        int squad;
    } strays[] = {{14, false, 0}, {24, false, 0}, {36, false, 1}, {36, true, 0}};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        struct skirmish_game *game = led_by_hand("soldier: 5");
        struct army *army = &game->side[0].army;
        army->squads[0].by_hand = strays[i].by_hand;
        field_teleport(game, 0, (struct cell){strays[i].x, 4});
        field_skip_rounds(game, 1);
        ck_assert_int_eq(army_squad_of(army, 0)->number, strays[i].squad);
    }
}

TEST(the_crew_of_a_broken_squad_leaves_its_ballista)
{
    struct skirmish_game *game =
        diagram_game(&(struct diagram){"SbK..............s", .task = "order: man, vehicle: [1, 0]"},
                     "behaviours: [{name: off, when: order.dismount, want: it}]\ntasks: {it: "
                     "[{method: a, do: [leave]}]}");
    field_command(game, 0, (struct unit_command){.verb = VERB_BOARD, .aim = {1, 0}});
    ck_assert_str_eq(diagram_turn(game, 0), "fails");
    field_kill(game, 1);
    EXPECT_TEXT(diagram_turn(game, 0), "leave");
}
