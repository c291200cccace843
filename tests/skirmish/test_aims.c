/* Aimed attacks, pushes, pins and things to protect. */
#include "skirmish/preview.h"
#include "support/field.h"

#include "content/generator/generator.h"

#define AT(x, y) ((struct cell){x, y})

static int lost(const struct skirmish_game *game, int id)
{
    return field_unit(game, id)->fighter.max_hp - field_unit(game, id)->fighter.hp;
}

/* The unit acts from where it stands. */
static void act(struct skirmish_game *game, int id, enum verb verb, struct cell aim)
{
    field_until_turn(game, id);
    field_turn(game, id, field_unit(game, id)->at, verb, aim);
}

static enum obstacle obstacle_to(const struct skirmish_game *game, int id, enum verb verb,
                                 struct cell aim)
{
    return unit_obstacle(&game->battle.truth, id, field_unit(game, id)->at, verb, aim);
}

static const char *cells_of(enum pattern pattern, struct cell at)
{
    const struct aim aim = aim_of(pattern, 2, UNFLIPPED, AT(4, 3), at);
    const char *text = "";
    for (int i = 0; i < aim.count; i++)
        text = arena_format(&test_arena, "%s%d%d ", text, aim.cell[i].x, aim.cell[i].y);
    return text;
}

TEST(each_pattern_has_its_cells)
{
    ck_assert_str_eq(cells_of(PATTERN_CELL, AT(1, 3)), "13 ");
    ck_assert_str_eq(cells_of(PATTERN_LINE, AT(3, 2)), "32 21 ");
    ck_assert_str_eq(cells_of(PATTERN_ARC, AT(3, 3)), "33 32 34 ");
    ck_assert_str_eq(cells_of(PATTERN_CROSS, AT(1, 3)), "12 03 13 23 14 ");
    ck_assert_uint_eq(strlen(cells_of(PATTERN_BURST, AT(1, 3))), 27);
}

TEST(an_aim_lands_a_turn_later_on_whoever_is_there)
{
    enum { SOLDIER, ARCHER, SPEARMAN, NETTER };
    struct skirmish_game *game =
        field_encounter("soldier 3 2, archer 2 2", "spearman 4 2, netter 4 4", "", "human");
    act(game, SPEARMAN, VERB_ATTACK, AT(3, 2));
    ck_assert_int_eq(lost(game, SOLDIER), 0);
    ck_assert_int_eq(view_aimed_damage(field_view(game, 0), AT(2, 2)), 3);
    field_turn(game, SOLDIER, AT(3, 0), VERB_WAIT, AT(3, 0));
    field_teleport(game, NETTER, AT(3, 2));
    field_until_turn(game, SPEARMAN);
    ck_assert(lost(game, SOLDIER) == 0 && lost(game, ARCHER) == 3 && lost(game, NETTER) == 3);
    ck_assert_int_eq(field_view(game, 0)->aim_count, 0);
}

TEST(a_push_carries_the_aim_along)
{
    enum { CAPTAIN, WAGON, BOWMAN };
    struct skirmish_game *game =
        field_encounter("captain 4 1, wagon 1 2", "bowman 4 2", "", "human");
    act(game, BOWMAN, VERB_ATTACK, AT(1, 2));
    act(game, CAPTAIN, VERB_ATTACK, AT(4, 2));
    ck_assert(cell_same(field_unit(game, BOWMAN)->at, AT(4, 3)));
    ck_assert_int_eq(view_aimed_damage(field_view(game, 0), AT(1, 3)), 4);
    field_until_turn(game, BOWMAN);
    ck_assert_int_eq(lost(game, WAGON), 0);
}

TEST(what_is_in_the_way_of_a_push_hurts)
{
    static const struct {
        const char *theirs, *ground;
        int lost, other_lost, aims;
    } cases[] = {
        {"bowman 4 2, netter 5 2", "", 3, 1, 1},
        {"bowman 4 2, netter 8 2", "ground: {wall: [5, 2]}", 4, 0, 1},
        {"bowman 4 2, netter 8 2", "ground: {water: [5, 2]}\nclasses: {bowman: {hp: 9}}", 6, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct skirmish_game *game =
            field_encounter("captain 3 2", cases[i].theirs, cases[i].ground, "human");
        act(game, 1, VERB_ATTACK, AT(1, 2));
        act(game, 0, VERB_ATTACK, AT(4, 2));
        ck_assert(cell_same(field_unit(game, 1)->at, AT(4, 2)));
        ck_assert_int_eq(lost(game, 1), cases[i].lost);
        ck_assert_int_eq(lost(game, 2), cases[i].other_lost);
        ck_assert_int_eq(field_view(game, 0)->aim_count, cases[i].aims);
    }
}

TEST(a_stun_or_a_fall_cancels_an_aim_and_weakness_halves_it)
{
    enum { CAPTAIN, ARCHER, BRUTE };
    for (int answer = 0; answer < 3; answer++) {
        struct skirmish_game *game =
            field_encounter("captain 3 2, archer 1 2", "brute 4 2, netter 8 0", "", "human");
        act(game, BRUTE, VERB_ATTACK, AT(3, 2));
        if (answer == 0)
            act(game, CAPTAIN, VERB_STUN, AT(4, 2));
        else if (answer == 1)
            field_kill(game, BRUTE);
        else
            act(game, ARCHER, VERB_DEBUFF, AT(4, 2));
        ck_assert_int_eq(view_aimed_damage(field_view(game, 0), AT(3, 2)), answer == 2 ? 2 : 0);
        field_rounds(game, 2);
        ck_assert_int_eq(lost(game, CAPTAIN), answer == 2 ? 2 : 0);
    }
}

TEST(a_pin_lasts_for_one_turn_and_never_for_two_running)
{
    struct skirmish_game *game =
        field_encounter("soldier 3 2, archer 3 3", "netter 5 2", "", "human");
    act(game, 2, VERB_ATTACK, AT(3, 2));
    ck_assert_int_eq(unit_budget(field_view(game, 0), &field_view(game, 0)->units[0]), 0);
    ck_assert(!unit_may_trade(field_view(game, 0), 1, AT(3, 2)));
    field_until_turn(game, 1);
    ck_assert_int_gt(unit_budget(field_view(game, 0), &field_view(game, 0)->units[0]), 0);
    for (int again = 0; again < 2; again++) {
        act(game, 2, VERB_ATTACK, AT(3, 2));
        ck_assert_int_eq(field_unit(game, 0)->pinned, again);
    }
}

TEST(a_guard_takes_a_blow_for_the_wagon_from_any_side)
{
    enum { GUARDIAN, WAGON, BOWMAN };
    struct skirmish_game *game =
        field_encounter("guardian 0 2, wagon 1 2", "bowman 4 2", "", "human");
    act(game, BOWMAN, VERB_ATTACK, AT(1, 2));
    act(game, GUARDIAN, VERB_BLOCK, AT(-1, 2));
    field_until_turn(game, BOWMAN);
    ck_assert(lost(game, WAGON) == 0 && lost(game, GUARDIAN) == 1);
}

TEST(a_guard_that_steps_in_stops_a_net)
{
    struct skirmish_game *game =
        field_encounter("guardian 2 2, archer 3 2", "netter 5 2", "", "human");
    act(game, 0, VERB_BLOCK, AT(2, 2));
    act(game, 2, VERB_ATTACK, AT(3, 2));
    ck_assert(!field_unit(game, 0)->pinned && !field_unit(game, 1)->pinned);
}

TEST(an_aim_spends_its_charge_on_everyone_that_it_hits)
{
    struct skirmish_game *game =
        field_encounter("guardian 3 2, captain 3 3", "brute 4 2", "", "human");
    act(game, 2, VERB_CHARGE, AT(4, 2));
    act(game, 2, VERB_ATTACK, AT(3, 2));
    field_until_turn(game, 2);
    ck_assert(lost(game, 0) == 7 && lost(game, 1) == 7 && field_unit(game, 2)->fighter.charge == 0);
}

TEST(a_rank_stops_a_point_until_a_push_breaks_it)
{
    struct skirmish_game *game =
        field_encounter("captain 3 2, soldier 3 4", "spearman 4 2, spearman 3 3", "", "human");
    ck_assert_int_eq(unit_foresee(field_view(game, 0), 1, AT(3, 4), VERB_ATTACK, AT(3, 3)).amount,
                     2);
    act(game, 0, VERB_ATTACK, AT(4, 2));
    act(game, 1, VERB_ATTACK, AT(3, 3));
    ck_assert(lost(game, 2) == 1 && lost(game, 3) == 3);
}

TEST(the_fall_of_what_is_vital_loses_and_an_object_is_no_fighter)
{
    struct skirmish_game *game = field_encounter("captain 0 0, wagon 1 2", "bowman 4 2",
                                                 "classes: {wagon: {hp: 4}}", "human");
    ck_assert(!unit_may_trade(field_view(game, 0), 0, AT(1, 2)));
    act(game, 2, VERB_ATTACK, AT(1, 2));
    field_rounds(game, 2);
    ck_assert(game->battle.truth.verdict == VERDICT_SEAT_1 &&
              game->battle.truth.ending == ENDING_VITAL_FELL);

    game = field_encounter("captain 2 2, wagon 0 0", "bowman 4 2", "classes: {captain: {hp: 4}}",
                           "human");
    act(game, 2, VERB_ATTACK, AT(2, 2));
    field_rounds(game, 2);
    ck_assert(game->battle.truth.verdict == VERDICT_SEAT_1 &&
              game->battle.truth.ending == ENDING_BROKEN);
}

TEST(a_class_keeps_to_its_actions_and_its_range)
{
    const struct skirmish_game *game =
        field_encounter("archer 3 2", "spearman 4 2, netter 6 2", "", "human");
    ck_assert_int_eq(obstacle_to(game, 0, VERB_STUN, AT(4, 2)), OBSTACLE_UNABLE);
    ck_assert_int_eq(obstacle_to(game, 0, VERB_ATTACK, AT(4, 2)), OBSTACLE_TOO_CLOSE);
    ck_assert_int_eq(obstacle_to(game, 0, VERB_ATTACK, AT(6, 2)), OBSTACLE_NONE);
    ck_assert_int_eq(obstacle_to(game, 1, VERB_ATTACK, AT(2, 0)), OBSTACLE_NONE);
    ck_assert_int_eq(obstacle_to(game, 1, VERB_ATTACK, AT(2, 1)), OBSTACLE_OUT_OF_RANGE);
}

static const char *order_of_round(struct skirmish_game *game)
{
    const char *order = "";
    for (const int round = game->battle.truth.round;
         game->battle.truth.round == round && field_step(game);)
        if (game->commanded != NOBODY)
            order = arena_format(&test_arena, "%s%d ", order, game->commanded);
    return order;
}

TEST(a_set_battle_may_roll_initiative_once)
{
    for (int once = false; once <= true; once++) {
        const struct scenario *scenario =
            scenario_of(arena_format(&test_arena,
                                     "{size: [60, 9], initiative: %s, sides: [{squads: {name: A, "
                                     "at: [2, 4], units: {soldier: 5}}}, {mirror: on}]}",
                                     once ? "once" : "each round"));
        struct skirmish_game *game = field_of(scenario, "commander", "commander", 1);
        field_rounds(game, 1);
        const char *first = order_of_round(game);
        ck_assert_int_eq(strcmp(first, order_of_round(game)) == 0, once);
    }
}

TEST(every_side_can_fight_a_set_battle_of_aims_pushes_and_pins)
{
    const struct scenario *scenario = scenario_of(
        "{size: [24, 10], sight: 4, ground: [{water: [11, 2, 2, 2]}, {wall: [11, 6, 2, 1]}],"
        " classes: {soldier: {push: 1}, guardian: {aims: arc, push: 1}, archer: {aims: cross, "
        "least_range: 2}, cleric: {pin: 1, range: 3, actions: [attack]}, captain: {aims: line, "
        "range: 2}},"
        " sides: [{squads: {name: A, at: [3, 4], units: {captain: 1, soldier: 2, guardian: 2, "
        "archer: 2, cleric: 1, sapper: 1}}}, {mirror: on}]}");
    int seen[COUNT_OF(event_names)] = {0};
    for (int seed = 0; seed < test_size(6, 200); seed++) {
        struct skirmish_game *game =
            field_of(scenario, "marshal", seed % 2 ? "commander" : "random", seed);
        while (field_step(game)) {
            const struct view *view = field_view(game, 1);
            for (int i = 0; i < view->event_count; i++)
                seen[view->events[i].kind]++;
            for (const struct aim *aim = view->aims; aim < view->aims + view->aim_count; aim++)
                EXPECT(aim->by == NOBODY || view->units[aim->by].presence != UNIT_UNSEEN ||
                       aim->seen_taken_by[1]);
        }
    }
    for (int kind = EVENT_AIM; kind <= EVENT_PIN; kind++)
        ck_assert_int_gt(seen[kind], 0);
}

static void expect_same_units(const struct view *shown, const struct view *truth)
{
    for (int id = 0; id < truth->setup->unit_count; id++) {
        const struct unit *one = &shown->units[id], *other = &truth->units[id];
        EXPECT(one->fighter.hp == other->fighter.hp && one->presence == other->presence &&
               cell_same(one->at, other->at) && one->pinned == other->pinned);
    }
    EXPECT(shown->verdict == truth->verdict && shown->aim_count == truth->aim_count);
}

/* Both sides choose by lot. Now and then everyone else waits, and the preview is compared. */
TEST(a_preview_is_what_happens_if_nobody_interferes)
{
    struct error error;
    struct commands commands = {0};
    int losses = 0;
    const struct generator *generator = generator_load(&test_arena, "generated:encounter", &error);
    for (int seed = 0; seed < test_size(60, 3000); seed++) {
        struct generated field;
        struct rng rng = {(uint64_t)seed};
        ck_assert(generator_make(&test_arena, generator, (uint64_t)seed, &field, &error));
        struct skirmish_game *game = field_of(field.scenario, "human", "human", seed);
        const struct view *truth = &game->battle.truth;
        struct preview preview = preview_new(field_view(game, 0));
        for (enum game_step step; (step = skirmish_game_step(game)) != GAME_OVER;) {
            if (step != GAME_NEEDS_COMMAND)
                continue;
            const struct view *view = field_view(game, truth->units[truth->actor].side);
            commands_list(&commands, view, &game->side[0].army.intel.pathfinder->reach);
            int pick = rng_below(&rng, commands.count);
            for (int tries = 0; tries < 20 && !verb_has_target(commands.all[pick].verb); tries++)
                pick = rng_below(&rng, commands.count);
            preview_update(&preview, view, &commands.all[pick]);
            int health[ENCOUNTER_UNITS];
            for (int id = 0; id < view->setup->unit_count; id++)
                health[id] = view->units[id].fighter.hp + preview_change(&preview, view, id);
            EXPECT(skirmish_game_submit(game, &commands.all[pick]) && field_step(game));
            expect_same_units(trial_view(preview.after), truth);
            if (rng_below(&rng, 8) > 0)
                continue;
            while (truth->aim_count > 0 && field_step(game))
                continue;
            for (int id = 0; id < view->setup->unit_count; id++) {
                EXPECT(truth->units[id].fighter.hp == health[id]);
                losses += trial_view(preview.after)->units[id].fighter.hp > health[id];
            }
        }
        preview_free(&preview);
    }
    free(commands.all);
    ck_assert_int_gt(losses, 100);
}
