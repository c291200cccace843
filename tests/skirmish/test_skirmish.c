#include "support/diagram.h"

/* Units 0 to 2 are a soldier, an archer and a sapper; 3 to 5 are enemy soldiers. All are by hand.
 */
static struct skirmish_game *stage(const char *more)
{
    struct skirmish_game *game = field_of(
        scenario_of(arena_format(
            &test_arena,
            "size: [20, 12]\n%s\nsides:\n"
            "- squads: {name: A, units: [{class: soldier, at: [4, 5]}, {class: archer, at: [1, 5]},"
            " {class: sapper, at: [2, 7]}]}\n"
            "- squads: {name: B, units: [{class: soldier, at: [5, 5]}, {class: soldier, at: [18, "
            "1]},"
            " {class: soldier, at: [18, 10]}]}\n",
            more)),
        "human", "human", 1);
    game->side[0].army.squads[0].by_hand = game->side[1].army.squads[0].by_hand = true;
    field_rounds(game, 1);
    return game;
}

static bool try_verb(struct skirmish_game *game, int id, enum verb verb, int x, int y)
{
    field_until_turn(game, id);
    return skirmish_game_submit(game, &(struct unit_command){.verb = verb, .aim = {x, y}}) &&
           field_step(game);
}

static int wounds(const struct skirmish_game *game, int id)
{
    return game->battle.truth.units[id].fighter.max_hp - game->battle.truth.units[id].fighter.hp;
}

static int foreseen(const struct skirmish_game *game, int id, int x, int y)
{
    const struct outcome outcome = unit_foresee(&game->battle.truth, id, (struct cell){x, y},
                                                VERB_ATTACK, (struct cell){5, 5});
    return outcome.result == TURN_GUARDED ? 0 : outcome.amount;
}

TEST(a_guard_covers_the_front_arc_until_the_next_turn)
{
    struct skirmish_game *game = stage("");
    ck_assert(try_verb(game, 3, VERB_BLOCK, 4, 5));
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        const struct cell from = cell_step((struct cell){5, 5}, way);
        ck_assert_int_eq(foreseen(game, 0, from.x, from.y), way >= SOUTH_WEST ? 0 : 12);
    }
    field_until_turn(game, 3);
    ck_assert_int_eq(foreseen(game, 0, 4, 5), 12);
}

TEST(allies_side_by_side_shelter_each_other_and_cover_stops_only_shots)
{
    struct skirmish_game *game = stage("");
    struct unit out_of_rank = *field_unit(game, 3);
    out_of_rank.facing = SOUTH;
    field_alter(game, 3, &out_of_rank);
    field_teleport(game, 4, (struct cell){6, 5});
    ck_assert_int_eq(foreseen(game, 0, 4, 5), 12);
    field_teleport(game, 4, (struct cell){5, 4});
    ck_assert_int_eq(foreseen(game, 0, 4, 5), 10);
    field_teleport(game, 5, (struct cell){5, 6});
    ck_assert_int_eq(foreseen(game, 0, 4, 5), 8);

    game = stage("ground: {cover: [5, 5]}");
    ck_assert_int_eq(foreseen(game, 0, 4, 5), 12);
    ck_assert_int_eq(foreseen(game, 1, 1, 5), 6);
}

TEST(shelter_never_keeps_off_more_than_three_quarters)
{
    struct skirmish_game *game = stage("classes: {soldier: {armour: 50}}");
    field_teleport(game, 4, (struct cell){5, 4});
    field_teleport(game, 5, (struct cell){5, 6});
    ck_assert_int_eq(foreseen(game, 0, 4, 5), 3);
}

static int charge_after_parry(const char *picture, int charge, enum edition edition)
{
    struct skirmish_game *game = diagram_game(
        &(struct diagram){picture, .tweaks = {{SET_GUARD, 1, true}, {SET_CHARGE, 1, charge}}},
        brain_that_does("wait"));
    field_set_edition(game, edition);
    field_command(game, 0, (struct unit_command){.verb = VERB_ATTACK, .aim = {1, 0}});
    return field_unit(game, 1)->fighter.charge;
}

TEST(a_parry_charges_the_blocker_up_to_its_own_limit)
{
    ck_assert_int_eq(charge_after_parry("Sk", 1, EDITION_CURRENT), 2);
    ck_assert_int_eq(charge_after_parry("Sk", 2, EDITION_CURRENT), 2);
    ck_assert_int_eq(charge_after_parry("Ks", 1, EDITION_CURRENT), 1);
    ck_assert_int_eq(charge_after_parry("Sk", 2, EDITION_FORMAT_1), 1);
    ck_assert_int_eq(charge_after_parry("Ks", 1, EDITION_FORMAT_1), 2);
}

TEST(a_unit_that_has_just_lost_a_turn_cannot_be_stunned_until_it_has_had_one)
{
    struct skirmish_game *game = stage("");
    const struct unit *victim = &game->battle.truth.units[3];
    ck_assert(try_verb(game, 0, VERB_STUN, 5, 5));
    while (!victim->lost_turn)
        field_step(game);
    ck_assert_int_eq(
        unit_obstacle(&game->battle.truth, 2, (struct cell){4, 6}, VERB_STUN, victim->at),
        OBSTACLE_JUST_STUNNED);
    field_until_turn(game, 3);
    ck_assert_int_eq(
        unit_obstacle(&game->battle.truth, 2, (struct cell){4, 6}, VERB_STUN, victim->at),
        OBSTACLE_NONE);
}

TEST(a_firepot_bursts_a_round_later_on_friend_and_foe)
{
    struct skirmish_game *game = stage("");
    ck_assert(try_verb(game, 2, VERB_FIREPOT, 5, 5));
    ck_assert_int_eq(wounds(game, 3), 0);
    field_until_turn(game, 2);
    ck_assert_int_eq(wounds(game, 3), 20);
    ck_assert_int_eq(wounds(game, 0), 20);
    ck_assert_int_eq(wounds(game, 1), 0);
}

TEST(smoke_blocks_sight_and_spoils_aim_for_a_while)
{
    struct skirmish_game *game = stage("");
    ck_assert(try_verb(game, 2, VERB_SMOKE, 2, 5));
    ck_assert(!view_sees_between(&game->battle.truth, (struct cell){0, 5}, (struct cell){5, 5}));
    ck_assert_int_eq(unit_obstacle(&game->battle.truth, 1, (struct cell){3, 5}, VERB_ATTACK,
                                   (struct cell){5, 5}),
                     OBSTACLE_OUT_OF_RANGE);
    field_rounds(game, SMOKE_ROUNDS);
    ck_assert(try_verb(game, 1, VERB_ATTACK, 5, 5));
}

TEST(units_that_smoke_hid_from_each_other_are_seen_when_it_lifts)
{
    struct skirmish_game *game =
        field_of(scenario_of("size: [9, 3]\nsides:\n"
                             "- squads: {name: A, units: [{class: sapper, at: [1, 1]}]}\n"
                             "- squads: {name: B, units: [{class: soldier, at: [7, 1]}]}\n"),
                 "human", "human", 1);
    game->side[0].army.squads[0].by_hand = game->side[1].army.squads[0].by_hand = true;
    ck_assert(try_verb(game, 0, VERB_SMOKE, 4, 1));
    field_rounds(game, 1);
    ck_assert_int_eq(field_view(game, 0)->units[1].presence, UNIT_UNSEEN);
    ck_assert_int_eq(field_view(game, 1)->units[0].presence, UNIT_UNSEEN);
    field_rounds(game, SMOKE_ROUNDS - 1);
    ck_assert_int_eq(field_view(game, 0)->units[1].presence, UNIT_ON_FIELD);
    ck_assert_int_eq(field_view(game, 1)->units[0].presence, UNIT_ON_FIELD);
}

TEST(a_ballista_shoots_only_when_manned_and_a_wagon_carries_passengers)
{
    struct skirmish_game *game =
        stage("vehicles: [{class: ballista, at: [9, 2]}, {class: wagon, at: [3, 6]}]");
    const struct unit *units = game->battle.truth.units;
    ck_assert(try_verb(game, 0, VERB_BOARD, 3, 6) && try_verb(game, 2, VERB_BOARD, 3, 6));
    field_until_turn(game, 0);
    const struct unit_command drive = {
        {6, {EAST, EAST, EAST, EAST, EAST, EAST}}, VERB_WAIT, .aim = {9, 6}};
    ck_assert(skirmish_game_submit(game, &drive) && field_step(game));
    ck_assert(units[2].presence == UNIT_RIDING && units[2].at.x == 9);
    field_kill(game, 0);
    ck_assert_int_eq(view_occupant(&game->battle.truth, (struct cell){9, 6}), 2);

    field_teleport(game, 1, (struct cell){9, 2});
    ck_assert(!try_verb(game, 1, VERB_ATTACK, 18, 1));
    ck_assert(try_verb(game, 1, VERB_BOARD, 9, 2) && try_verb(game, 1, VERB_ATTACK, 18, 1));
    ck_assert_int_eq(wounds(game, 4), 16);
}

TEST(allies_can_be_passed_but_enemies_and_walls_cannot)
{
    struct skirmish_game *game = stage("ground: {wall: [1, 4]}");
    const struct view *battle = &game->battle.truth;
    field_teleport(game, 2, (struct cell){3, 5});
    ck_assert(unit_may_walk(battle, 1, &(struct path){3, {EAST, EAST, NORTH}}));
    ck_assert(!unit_may_walk(battle, 1, &(struct path){2, {EAST, EAST}}));
    ck_assert(!unit_may_walk(battle, 0, &(struct path){2, {EAST, EAST}}));
    ck_assert(!unit_may_walk(battle, 1, &(struct path){1, {NORTH}}));
    ck_assert(!unit_may_walk(battle, 1, &(struct path){5, {SOUTH, SOUTH, SOUTH, SOUTH, SOUTH}}));
}

TEST(a_move_into_an_unseen_enemy_stops_short_and_loses_the_verb)
{
    struct skirmish_game *game = stage("sight: 2");
    field_teleport(game, 4, (struct cell){1, 1});
    field_until_turn(game, 1);
    const struct unit_command blind = {
        {4, {NORTH, NORTH, NORTH, NORTH}}, VERB_CHARGE, .aim = {1, 1}};
    ck_assert(skirmish_game_submit(game, &blind) && field_step(game));
    ck_assert(game->battle.truth.units[1].at.y == 2 &&
              game->battle.truth.units[1].fighter.charge == 0);
    ck_assert(field_view(game, 0)->units[4].presence == UNIT_ON_FIELD);
}

static void expect_end(struct skirmish_game *game, enum verdict verdict, enum ending ending,
                       int round)
{
    field_rounds(game, 200);
    ck_assert_int_eq(game->battle.truth.verdict, verdict);
    ck_assert_int_eq(game->battle.truth.ending, ending);
    ck_assert_int_eq(game->battle.truth.round, round);
}

TEST(each_objective_ends_the_battle_for_its_own_reason)
{
#define LEADERS "classes: {archer: {leads: true}}\n"
    expect_end(stage(""), VERDICT_DRAW, ENDING_ROUND_LIMIT, 100);
    expect_end(stage("zones: {a: [1, 5], b: [4, 5, 2, 1]}\nobjective: {mode: capture, points: 4, "
                     "zones: [a, b]}"),
               VERDICT_SEAT_0, ENDING_POINTS, 4);
    expect_end(stage("objective: {mode: survive, rounds: 6}"), VERDICT_SEAT_0, ENDING_HELD_OUT, 6);
    expect_end(stage("zones: {a: [5, 5]}\nobjective: {mode: survive, rounds: 6, zone: a}"),
               VERDICT_SEAT_1, ENDING_ZONE_LOST, 1);
    expect_end(stage(LEADERS "zones: {a: [1, 5]}\nobjective: {mode: captain, zone: a}"),
               VERDICT_SEAT_0, ENDING_ESCORTED, 1);
    expect_end(stage(LEADERS "objective: {mode: captain, rounds: 3}"), VERDICT_SEAT_1,
               ENDING_TOO_LATE, 3);

    struct skirmish_game *game = stage(LEADERS "objective: {mode: captain}");
    field_kill(game, 1);
    expect_end(game, VERDICT_SEAT_1, ENDING_CAPTAIN_FELL, 1);
    game = stage("objective: {mode: rout, breaks_at: 67}");
    field_kill(game, 4);
    expect_end(game, VERDICT_SEAT_0, ENDING_BROKEN, 1);
}

TEST(a_zone_scores_nothing_while_an_enemy_is_in_it)
{
    struct skirmish_game *game =
        stage("zones: {yard: [3, 4, 2, 3]}\nobjective: {mode: capture, points: 9, zones: [yard]}");
    const struct view *truth = &game->battle.truth;
    field_rounds(game, 1);
    const int points = truth->force[0].points;
    ck_assert_int_gt(points, 0);
    field_teleport(game, 3, (struct cell){4, 4});
    field_rounds(game, 1);
    EXPECT(truth->holder[0] == 0 && truth->force[0].points == points);
    field_teleport(game, 3, (struct cell){9, 4});
    field_rounds(game, 1);
    ck_assert_int_eq(truth->force[0].points, points + 1);
}
