/* How a unit heeds its squad, its comrades' messages, and what has been thrown. */
#include "support/diagram.h"

static struct skirmish_game *doing(const char *steps, const char *picture, const char *task)
{
    return diagram_game(&(struct diagram){picture, .task = task}, brain_that_does(steps));
}

static void throw_at(struct skirmish_game *game, int id, enum verb verb, int x, int y)
{
    field_command(game, id, (struct unit_command){.verb = verb, .aim = {x, y}});
}

static void expect_turn(struct skirmish_game *game, const char *expected)
{
    const char *got = diagram_turn(game, 0);
    ck_assert_str_eq(got, expected);
}

TEST(nobody_marches_into_a_blast_or_fights_from_one)
{
    struct skirmish_game *game = doing("post wait", "S........p", "order: retreat, at: [8, 0]");
    throw_at(game, 1, VERB_FIREPOT, 4, 0);
    expect_turn(game, "2,0 wait");

    game = doing("near attack", "..../.Ss./..../...p", NULL);
    throw_at(game, 2, VERB_FIREPOT, 1, 1);
    EXPECT_TEXT(diagram_turn(game, 0), "3,");
}

TEST(nothing_is_thrown_where_it_is_already)
{
    struct skirmish_game *game = doing("smoke shooter", "P.../P..a", NULL);
    field_teleport(game, 0, (struct cell){2, 0});
    throw_at(game, 1, VERB_SMOKE, 3, 1);
    expect_turn(game, "fails");

    game = doing("firepot crowd", "P...ss/P.....", NULL);
    throw_at(game, 1, VERB_FIREPOT, 4, 0);
    expect_turn(game, "fails");
}

TEST(a_plan_counts_its_pots_and_spares_the_fallen)
{
    expect_turn(doing("smoke, smoke", "P..s", NULL), "fails");
    expect_turn(doing("firepot, firepot, firepot, firepot", "P..s", NULL), "fails");
    expect_turn(doing("firepot, firepot, firepot", "P..s", NULL), "0,0 firepot 3,0");
    expect_turn(doing("charge, charge", "S..s", NULL), "fails");
    expect_turn(doing("charge, attack", "S...........s", NULL), "fails");
}

TEST(all_else_equal_the_weakest_is_the_quarry_or_else_the_nearer)
{
    expect_turn(doing("attack weakest", "g...A.g", NULL), "4,0 attack 6,0");
    expect_turn(doing("attack weakest", "g...A.s", "order: attack, target: guardian"),
                "4,0 attack 0,0");
}

TEST(a_guard_with_no_enemy_near_faces_as_its_squad_does)
{
    expect_turn(doing("block", "s............S", NULL), "13,0 block 12,0");
}

TEST(a_unit_steps_off_towards_its_post_and_keeps_off_vehicles)
{
    struct skirmish_game *game =
        doing("leave", ".Sb......../..........s", "order: retreat, at: [9, 0]");
    field_command(game, 0, (struct unit_command){.verb = VERB_BOARD, .aim = {2, 0}});
    expect_turn(game, "3,0 leave 3,0");
    expect_turn(doing("post wait", "S...b.......s", "order: retreat, at: [9, 0]"), "3,0 wait");
}

TEST(a_vehicle_that_the_enemy_has_taken_is_not_chased)
{
    struct skirmish_game *game = doing("chase board", "S......bs", "order: man, vehicle: [7, 0]");
    expect_turn(game, "4,0 wait");
    field_command(game, 1, (struct unit_command){.verb = VERB_BOARD, .aim = {7, 0}});
    expect_turn(game, "fails");
}

TEST(one_who_falls_back_keeps_to_its_ground)
{
    expect_turn(doing("away wait", "......S.s", "order: hold, aggression: 1"), "4,0 wait");
}

TEST(a_wounded_unit_that_calls_for_help_is_tended_first)
{
    for (int calls = 0; calls <= 1; calls++) {
        struct skirmish_game *game = diagram_game(
            &(struct diagram){"SCS.........s", .tweaks = {{SET_HP, 0, 18}, {SET_HP, 2, 20}}},
            "behaviours: {name: only, want: it}\ntasks: {it: [{method: a, do: [heal]}, {method: b, "
            "do: [wait]}]}");
        if (calls)
            field_decide(game, 2);
        ck_assert_str_eq(diagram_turn(game, 1), calls ? "1,0 heal 2,0" : "1,0 heal 0,0");
    }
}

TEST(a_second_healer_joins_the_first_only_at_a_grave_wound)
{
    for (int grave = 0; grave <= 1; grave++) {
        struct skirmish_game *game =
            diagram_game(&(struct diagram){"CSC.........s", .tweaks = {{SET_HP, 1, 5}}},
                         brain_that_does("heal"));
        field_decide(game, 2);
        field_set(game, (struct tweak){SET_HP, 1, grave ? 20 : 21});
        expect_turn(game, grave ? "0,0 heal 1,0" : "fails");
    }
}

TEST(a_message_is_for_others_lasts_through_the_next_round_and_replaces_the_last)
{
    struct blackboard blackboard = {0};
    blackboard_post(&blackboard, 5, MESSAGE_MY_TARGET, 1, 9);
    ck_assert(blackboard_says(&blackboard, 6, MESSAGE_MY_TARGET, 9, 2));
    ck_assert(!blackboard_says(&blackboard, 7, MESSAGE_MY_TARGET, 9, 2));
    ck_assert(!blackboard_says(&blackboard, 6, MESSAGE_MY_TARGET, 9, 1));
    ck_assert(!blackboard_says(&blackboard, 6, MESSAGE_MY_PATIENT, 9, 2));
    blackboard_post(&blackboard, 5, MESSAGE_MY_TARGET, 2, 7);
    blackboard_post(&blackboard, 6, MESSAGE_MY_TARGET, 1, 8);
    ck_assert(!blackboard_says(&blackboard, 6, MESSAGE_MY_TARGET, 9, 3));
    ck_assert(blackboard_says(&blackboard, 6, MESSAGE_MY_TARGET, 7, 3));
}

TEST(in_formation_a_unit_strikes_from_the_side_nearer_its_slot)
{
    for (int y = 0; y <= 6; y += 6) {
        struct skirmish_game *game =
            field(arena_format(&test_arena,
                               "size: [9, 7]\nsides:\n- {squads: {name: A, at: [3, %d], units: "
                               "{soldier: 1}}, tasks: {name: t, order: hold, aggression: 9}}\n"
                               "- squads: {name: X, at: [3, 3], units: {cleric: 1}}\n",
                               y));
        field_teleport(game, 0, (struct cell){0, 3});
        field_decide(game, 0);
        ck_assert_int_eq(field_unit(game, 0)->at.y, y ? 4 : 2);
    }
}

TEST(an_alarm_lasts_for_its_turns_and_no_longer)
{
    struct unit_mind self = {0};
    static const int turns[ALARMS] = {
        [ALARM_FIRE] = 2, [ALARM_SIGHTING] = 1, [ALARM_LEADER_FELL] = 1, [ALARM_STRUCK] = 1};
    for (enum alarm alarm = 0; alarm <= ALARM_STRUCK; alarm++) {
        int lasted = 0;
        for (unit_mind_alarm(&self, alarm); self.alarms[alarm] && lasted < 9; lasted++)
            unit_mind_end_turn(&self);
        ck_assert_int_eq(lasted, turns[alarm]);
    }
}

TEST(a_parried_blow_and_a_distant_firepot_raise_no_alarm)
{
    struct skirmish_game *game = diagram_game(
        &(struct diagram){"Ss...p", .tweaks = {{SET_GUARD, 0, true}}}, brain_that_does("wait"));
    throw_at(game, 1, VERB_ATTACK, 0, 0);
    throw_at(game, 2, VERB_FIREPOT, 3, 0);
    const uint8_t *alarms = army_mind(&game->side[0].army, 0)->alarms;
    ck_assert(!alarms[ALARM_STRUCK] && !alarms[ALARM_FIRE]);
}

TEST(a_clump_follows_its_squad_takes_in_newcomers_and_forgets_a_burst_pot)
{
    struct skirmish_game *game = doing("attack", "S.................................p", NULL);
    const struct player_tally *tally = &game->side[0].player->tally;
    expect_turn(game, "fails");
    field_teleport(game, 0, (struct cell){33, 0});
    expect_turn(game, "33,0 attack 34,0");
    ck_assert_int_eq(tally->queries, 2);

    game = doing("post wait", "S..............p", "order: retreat, at: [9, 0]");
    field_decide(game, 0);
    field_teleport(game, 1, (struct cell){9, 0});
    ck_assert_int_eq(game->side[0].army.squads[0].clump.enemies.count, 1);
    throw_at(game, 1, VERB_FIREPOT, 7, 0);
    expect_turn(game, "5,0 wait");
    field_until_turn(game, 1);
    field_teleport(game, 0, (struct cell){4, 0});
    expect_turn(game, "8,0 wait");
}

TEST(a_clump_drops_those_who_fall_and_keeps_the_rest_in_order)
{
    struct skirmish_game *game = diagram_game(
        &(struct diagram){"sSs.s", .tweaks = {{SET_HP, 1, 1}}}, brain_that_does("wait"));
    field_decide(game, 0);
    const struct id_list *enemies = &game->side[0].army.squads[0].clump.enemies;
    ck_assert_int_eq(enemies->count, 3);
    throw_at(game, 0, VERB_ATTACK, 0, 0);
    ck_assert_int_eq(enemies->count, 2);
    ck_assert_int_eq(enemies->ids[0], 2);
    ck_assert_int_eq(enemies->ids[1], 3);
}

TEST(of_many_enemies_a_unit_heeds_the_nearest)
{
    expect_turn(doing("attack nearest", "sssssssss.A.s", NULL), "10,0 attack 8,0");
    expect_turn(doing("attack nearest", "sssssssss..As", NULL), "11,0 attack 12,0");
    expect_turn(doing("attack threat", "s...A.s", NULL), "4,0 attack 6,0");
}

TEST(a_healer_prefers_the_nearer_of_two_wounds_alike)
{
    expect_turn(diagram_game(&(struct diagram){"C..S..s/S......",
                                               .tweaks = {{SET_HP, 1, 20}, {SET_HP, 2, 20}}},
                             brain_that_does("heal")),
                "0,0 heal 0,1");
}

TEST(a_unit_whose_way_ends_on_a_comrade_steps_aside_and_does_not_stop_short)
{
    expect_turn(
        doing("post wait", "............/S..G.......s/############", "order: retreat, at: [9, 1]"),
        "4,1 wait");
    expect_turn(doing("post wait", "S..G.......s/............", "order: retreat, at: [3, 0]"),
                "3,1 wait");
}

TEST(comrades_do_not_trade_places_with_an_enemy_near)
{
    for (int near = 0; near <= 1; near++) {
        struct skirmish_game *game = doing("post wait", near ? "GSSS....s" : "GSSS............s",
                                           "order: retreat, at: [6, 0]");
        struct unit oncoming = *field_unit(game, 1);
        oncoming.facing = WEST;
        field_alter(game, 1, &oncoming);
        expect_turn(game, near ? "0,0 wait" : "1,0 wait");
    }
}

TEST(a_unit_on_the_march_chases_only_within_its_aggression_of_its_post)
{
    expect_turn(doing("chase attack", "S.......s", "order: retreat, at: [5, 0], aggression: 3"),
                "4,0 wait");
    expect_turn(doing("chase attack", "S.......s", "order: retreat, at: [4, 0], aggression: 3"),
                "fails");
}

TEST(a_plan_sees_what_its_own_steps_will_do)
{
    const struct diagram scratched = {"K.s", .tweaks = {{SET_HP, 0, 90}}};
    expect_turn(diagram_game(&scratched, brain_that_does("heal self, heal self")), "fails");
    expect_turn(doing("stun, stun", "Ss", NULL), "fails");
    expect_turn(
        diagram_game(
            &(struct diagram){.picture = "Ss"},
            "behaviours: {name: only, want: it}\ntasks: {it: [{method: a, do: [attack, then]}],"
            " then: [{method: b, when: target.hp == 38, do: [wait]}]}"),
        "0,0 attack 1,0");
}
