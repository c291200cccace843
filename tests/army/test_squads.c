#include "support/field.h"

/* The enemies, two guardians, are the last units, and are far out of sight. */
static struct skirmish_game *with(const char *ground, const char *squads, const char *task)
{
    return field(arena_format(&test_arena,
                              "size: [80, 21]\nzones: {goal: [30, 9, 3, 3]}\nground: [%s]\nsides:\n"
                              "- {squads: [%s], tasks: [%s]}\n"
                              "- squads: {name: X, at: [79, 0], units: {guardian: 2}}\n",
                              ground, squads, task));
}

#define FOUR "{name: A, at: [4, 10], units: {soldier: 4}}"
#define GO "{name: go, order: hold, at: goal}"
#define STAY "{name: stay, order: hold}"

static const struct area ABOUT_GOAL = {26, 5, 11, 11};

static const char *wanted_by(const struct skirmish_game *game, int id)
{
    const struct unit_mind *self = army_mind(&game->side[0].army, id);
    return self->mind.brain->behaviours[self->decision.behaviour].name;
}

static const char *next_wanted_by(struct skirmish_game *game, int id)
{
    field_until_turn(game, id);
    field_step(game);
    return wanted_by(game, id);
}

TEST(a_straggler_joins_the_nearest_squad_and_so_does_the_last_of_one)
{
    struct skirmish_game *game = with("",
                                      FOUR ", {name: B, at: [30, 3], units: {soldier: 2}},"
                                           " {name: C, at: [30, 17], units: {soldier: 2}}",
                                      STAY);
    field_teleport(game, 0, (struct cell){32, 15});
    field_kill(game, 4);
    field_rounds(game, 1);
    ck_assert_int_eq(membership_of(&game->side[0].army.membership, 0)->squad, 2);
    ck_assert_int_eq(membership_of(&game->side[0].army.membership, 5)->squad, 2);
}

TEST(capture_runs_move_and_resumes)
{
    struct skirmish_game *game = with("", FOUR, "{name: take, order: capture, at: goal}");
    ck_assert_str_eq(state_of(game, 0), "capture > move");
    while (strcmp(state_of(game, 0), "capture") != 0)
        EXPECT(field_step(game) && game->battle.truth.round < 12);
    field_rounds(game, 2);
    ck_assert_int_eq(game->battle.truth.holder[0], 0);
}

TEST(when_the_only_visible_enemy_dies_the_task_resumes)
{
    struct skirmish_game *game = with("", FOUR, "{name: go, order: hold, at: goal, aggression: 2}");
    field_teleport(game, 4, (struct cell){12, 14});
    while (strcmp(state_of(game, 0), "hold > move > attack") != 0)
        EXPECT(field_step(game) && game->battle.truth.round < 4);
    field_rounds(game, 14);
    ck_assert_int_eq(game->battle.truth.units[4].presence, UNIT_FALLEN);
    ck_assert_str_eq(state_of(game, 0), "hold");
    ck_assert_int_eq(count_in(game, ABOUT_GOAL), 4);
}

TEST(a_squad_patrols)
{
    struct skirmish_game *game = with("", FOUR, "{name: walk, order: patrol, at: [4, 9, 20, 3]}");
    int turns = 0;
    for (int round = 0; round < 24; round++, field_rounds(game, 1)) {
        const int x = game->side[0].army.squads[0].middle.x;
        turns += turns % 2 ? x <= 6 : x >= 21;
    }
    ck_assert_int_ge(turns, 3);
}

TEST(a_squad_searches_for_an_enemy_it_lost_and_knows_no_more)
{
    struct skirmish_game *game = with("", FOUR, "");
    field_teleport(game, 4, (struct cell){4, 19});
    field_skip_rounds(game, 1);
    ck_assert_str_eq(state_of(game, 0), "attack");
    field_teleport(game, 4, (struct cell){40, 0});
    field_skip_rounds(game, 1);
    ck_assert_str_eq(state_of(game, 0), "attack > search");
    ck_assert(cell_same(game->side[0].army.squads[0].intent.goal, (struct cell){4, 19}));
    field_rounds(game, 4);
    ck_assert(
        cell_same(game->side[0].army.squads[0].intent.goal, game->scenario->tree_spec[1].home));
}

TEST(a_first_sighting_overrides_the_tree)
{
    struct skirmish_game *game = with("", FOUR, STAY);
    ck_assert_str_eq(next_wanted_by(game, 0), "keep station");
    field_teleport(game, 4, (struct cell){12, 10});
    ck_assert_str_eq(next_wanted_by(game, 0), "stand to");
    field_set(game, (struct tweak){SET_CHARGE, 0, 0});
    ck_assert_str_eq(next_wanted_by(game, 0), "wind up");
}

TEST(a_firepot_overrides_the_tree)
{
    struct skirmish_game *game = field("size: [20, 20]\nsides:\n- {squads: " FOUR
                                       ", tasks: {name: x, order: hold, forbid: fight}}\n"
                                       "- squads: {name: X, at: [8, 10], units: {sapper: 1}}\n");
    const struct cell at = game->battle.truth.units[0].at;
    field_until_turn(game, 4);
    ck_assert(skirmish_game_submit(game, &(struct unit_command){.verb = VERB_FIREPOT, .aim = at}) &&
              field_step(game));
    ck_assert(army_mind(&game->side[0].army, 0)->alarms[ALARM_FIRE]);
    ck_assert_str_eq(next_wanted_by(game, 0), "dodge the fire");
    ck_assert(!cell_within(game->battle.truth.units[0].at, at, BLAST_RADIUS));
}

TEST(two_clerics_pick_different_patients)
{
    struct skirmish_game *game =
        with("", "{name: A, at: [4, 10], units: {soldier: 2, cleric: 2}}", STAY);
    const struct unit *units = game->battle.truth.units;
    /* Even once it is healed, the first is the worse hurt. */
    field_set(game, (struct tweak){SET_HP, 0, 2});
    field_set(game, (struct tweak){SET_HP, 1, 34});
    field_rounds(game, 1);
    ck_assert_int_eq(units[0].fighter.hp, 22);
    ck_assert_int_eq(units[1].fighter.hp, 50);
}

TEST(a_chain_made_on_one_terrain_is_not_recycled_on_another)
{
    struct skirmish_game *game =
        with("{cover: [5, 10]}", "{name: A, at: [4, 10], units: {soldier: 1}}", STAY);
    const struct unit_mind *self = army_mind(&game->side[0].army, 0);
    static const enum origin expected[] = {ORIGIN_CREATED, ORIGIN_RECYCLED, ORIGIN_CREATED,
                                           ORIGIN_RECYCLED};
    for (int turn = 0; turn < COUNT_OF(expected); turn++) {
        field_teleport(game, 0, (struct cell){4 + turn / 2, 10});
        ck_assert_str_eq(next_wanted_by(game, 0), "keep station");
        ck_assert_int_eq(self->decision.origin, expected[turn]);
    }
}

static int anchor_advance(struct skirmish_game *game)
{
    const int x = game->side[0].army.squads[0].formation.anchor.x;
    field_rounds(game, 1);
    return game->side[0].army.squads[0].formation.anchor.x - x;
}

TEST(the_leash_waits_for_a_straggler_and_not_otherwise)
{
    struct skirmish_game *game = with("", FOUR, "{name: go, order: hold, at: [60, 10]}");
    for (int round = 0; round < 3; round++)
        ck_assert_int_eq(anchor_advance(game), 4);
    field_teleport(game, 0, (struct cell){9, 10});
    ck_assert_int_eq(anchor_advance(game), 0);
    field_rounds(game, 2);
    ck_assert_int_eq(anchor_advance(game), 4);
}

TEST(a_formation_at_rest_does_not_creep)
{
    struct skirmish_game *game =
        with("", "{name: A, at: [4, 10], formation: wedge, units: {soldier: 4, archer: 2}}", GO);
    field_rounds(game, 12);
    while (game->battle.truth.round < 20 && field_step(game))
        EXPECT(game->battle.truth.event_count == 0 ||
               game->battle.truth.events[0].kind != EVENT_MOVE);
    ck_assert_int_eq(count_in(game, ABOUT_GOAL), 6);
}

TEST(eight_units_pass_through_a_one_cell_door)
{
    struct skirmish_game *game =
        with("{wall: [15, 0, 1, 21]}, {open: [15, 4]}",
             "{name: A, at: [4, 10], units: {guardian: 4, archer: 4}}", GO);
    field_rounds(game, 16);
    ck_assert_int_eq(count_in(game, ABOUT_GOAL), 8);
}

TEST(a_goal_behind_a_u_shaped_wall_is_reached)
{
    struct skirmish_game *game = with("{wall: [10, 3, 14, 15]}, {open: [10, 4, 13, 13]}", FOUR, GO);
    field_rounds(game, 13);
    ck_assert_int_eq(count_in(game, ABOUT_GOAL), 4);
}

TEST(a_member_who_is_walled_in_is_given_up_on)
{
    struct skirmish_game *game = with("{wall: [0, 3, 3, 3]}, {open: [1, 4]}", FOUR, GO);
    field_teleport(game, 0, (struct cell){1, 4});
    field_rounds(game, 11);
    ck_assert_int_eq(count_in(game, ABOUT_GOAL), 3);
}

TEST(on_contact_on_the_march_the_cleric_stays_behind)
{
    struct skirmish_game *game = with("", "{name: A, at: [4, 10], units: {cleric: 1, guardian: 3}}",
                                      "{name: go, order: hold, at: goal, aggression: 2}");
    const struct unit *cleric = &game->battle.truth.units[0], *foe = &game->battle.truth.units[4];
    field_teleport(game, 4, (struct cell){16, 10});
    while (foe->presence != UNIT_FALLEN) {
        EXPECT(field_step(game) && game->battle.truth.round < 14);
        EXPECT(foe->presence == UNIT_FALLEN || !cell_within(cleric->at, foe->at, 2));
    }
}

TEST(a_baited_defender_keeps_to_its_zone)
{
    struct skirmish_game *game = with("", "{name: A, at: [31, 10], units: {soldier: 4}}", GO);
    for (int round = 0; round < 8; round++) {
        field_set(game, (struct tweak){SET_HP, 4, 66});
        field_teleport(game, 4, (struct cell){35 + round, 10});
        field_rounds(game, 1);
        ck_assert_int_eq(count_in(game, (struct area){28, 7, 7, 7}), 4);
    }
}

TEST(two_squads_that_meet_head_on_in_a_corridor_pass)
{
    struct skirmish_game *game =
        with("{wall: [10, 0, 16, 21]}, {open: [10, 10, 16, 1]}",
             "{name: A, at: [4, 10], units: {guardian: 6}}, {name: B, at: [31, 10], units: "
             "{guardian: 5, archer: 1}}",
             "{name: west, priority: 60, needs: {class: archer}, order: hold, at: [4, 10]}, " GO);
    field_rounds(game, 22);
    for (int id = 0; id < 12; id++)
        ck_assert(id < 6 ? game->battle.truth.units[id].at.x > 25
                         : game->battle.truth.units[id].at.x < 10);
}

TEST(a_squad_keeps_room_for_those_of_its_own_who_have_yet_to_come_on)
{
    struct skirmish_game *game =
        field("size: [60, 40]\nsides:\n- {squads: [{name: A, at: [20, 20], formation: box, units: "
              "{soldier: 256}},"
              " {name: B, at: [40, 20], units: {soldier: 2}}], tasks: " STAY "}\n"
              "- squads: {name: X, at: [59, 0], units: {guardian: 1}}\n");
    field_kill(game, 0);
    struct unit latecomer = *field_unit(game, 0);
    latecomer.presence = UNIT_AWAITED;
    latecomer.fighter.hp = 1;
    field_alter(game, 0, &latecomer);
    field_kill(game, 257);
    membership_review(&game->side[0].army.membership);
    field_rounds(game, 1);
    ck_assert_int_eq(game->side[0].army.squads[0].formation.count, SQUAD_MOST_MEMBERS);
    ck_assert_int_eq(membership_of(&game->side[0].army.membership, 256)->squad, 1);
}

TEST(a_vehicle_that_is_driven_off_unseen_is_sought_where_it_was)
{
    struct skirmish_game *game =
        field("size: [80, 40]\nvehicles: {class: wagon, at: [60, 2]}\nsides:\n"
              "- {squads: " FOUR ", tasks: {name: t, order: man, vehicle: [60, 2]}}\n"
              "- squads: {name: X, at: [61, 2], units: {guardian: 1}}\n");
    field_until_turn(game, 4);
    ck_assert(
        skirmish_game_submit(game, &(struct unit_command){.verb = VERB_BOARD, .aim = {60, 2}}) &&
        field_step(game));
    field_teleport(game, 4, (struct cell){5, 38});
    field_rounds(game, 20);
    ck_assert_int_eq(count_in(game, (struct area){55, 0, 11, 8}), 4);
}
