/*
 * On an even field neither side has an edge. That is shown exactly, and not by counting wins: if
 * each unit is given its twin's place in the order of turns, the whole battle is its own image.
 */
#include "content/generator/generator.h"
#include "support/field.h"

static int twin_of(const struct setup *setup, int id)
{
    return (id + setup->unit_count / 2) % setup->unit_count;
}

/* A search of last resort goes where its own dice say. */
static bool has_thrown_dice(const struct skirmish_game *game)
{
    for (int side = 0; side < SIDES; side++) {
        const struct army *army = &game->side[side].army;
        for (const struct squad *squad = army->squads; squad < army->squads + army->squad_count;
             squad++)
            for (int i = 0; i < squad->depth; i++)
                if (squad->stack[i].kind == ORDER_SEARCH && squad->stack[i].leg > 1 &&
                    !cell_same(area_centre(squad->stack[i].place), army->intel.enemy_home))
                    return true;
    }
    return false;
}

static void expect_image(const struct view *battle, const struct view *image, const char *name)
{
    const struct setup *setup = battle->setup;
    const struct orientation symmetry = setup->orientation[1];
    for (int id = 0; id < setup->unit_count; id++) {
        const struct unit *unit = &battle->units[id], *twin = &image->units[twin_of(setup, id)];
        if (!cell_same(twin->at, oriented_cell(symmetry, map_area(battle->map), unit->at)) ||
            twin->facing != oriented_direction(symmetry, unit->facing) ||
            twin->fighter.hp != unit->fighter.hp || twin->fighter.charge != unit->fighter.charge)
            ck_abort_msg(
                "%s, round %d: unit %d at [%d, %d] is not the image of its twin at [%d, %d]", name,
                battle->round, id, unit->at.x, unit->at.y, twin->at.x, twin->at.y);
    }
}

/* True if it could be followed to its end. */
static bool play_with_image(const struct scenario *scenario, const char *a, const char *b, int seed)
{
    struct skirmish_game *game = field_of(scenario, a, b, seed),
                         *image = field_of(scenario, b, a, seed);
    const struct skirmish *battle = &game->battle;
    while (field_step(game) && !has_thrown_dice(game)) {
        EXPECT(field_step(image));
        for (int i = 0; battle->queue_at == 0 && i < battle->queue_length; i++)
            image->battle.queue[i] = twin_of(&scenario->setup, battle->queue[i]);
        expect_image(&battle->truth, &image->battle.truth, scenario->name);
    }
    return battle->truth.verdict != VERDICT_OPEN;
}

TEST(a_mirrored_scenario_is_fought_alike_from_either_side)
{
    static const char *const names[] = {"crossroads", "ford", "regicide"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        int ended = 0;
        for (int seed = 0; seed < test_size(2, 50); seed++)
            ended += play_with_image(scenario_named(names[i]), "marshal",
                                     seed % 2 ? "commander" : "marshal", seed);
        ck_assert_int_gt(ended, 0);
    }
}

TEST(a_generated_field_is_too_whether_it_is_reflected_or_turned)
{
    static const char *const opponents[] = {"marshal", "commander", "mob"};
    struct error error;
    const struct generator *generator = generator_load(&test_arena, GENERATED, &error);
    ck_assert_msg(generator, "%s", error.text);
    const int fields = test_size(12, 600);
    int ended[2] = {0, 0};
    for (int seed = 0; seed < fields; seed++) {
        struct generated field;
        ck_assert(generator_make(&test_arena, generator, (uint64_t)seed, &field, &error));
        ended[field.scenario->setup.orientation[1].flips_y] +=
            play_with_image(field.scenario, "marshal", opponents[seed % 3], seed);
    }
    ck_assert(ended[0] > 0 && ended[1] > 0 && ended[0] + ended[1] > fields / 2);
}

/* Each squad's second slot is in a wall, and the cells to either side of the first are as near. */
TEST(a_mirrored_squad_makes_room_as_the_first_does_but_not_in_a_recording_of_format_1)
{
    const struct scenario *now = scenario_of(
        "map: |\n  .#.....#.\n  .........\n  .#.....#.\n"
        "sides:\n  - squads: [{name: A, at: [1, 1], units: {soldier: 2}}]\n  - mirror: true\n");
    struct error error;
    const struct scenario *then = scenario_compile(&test_arena, now->id, now->document,
                                                   now->shipped, EDITION_FORMAT_1, &error);
    ck_assert_msg(then, "%s", error.text);
    ck_assert_int_eq(now->setup.units[1].at.x, 0);
    ck_assert_int_eq(now->setup.units[3].at.x, 8);
    ck_assert_int_eq(then->setup.units[1].at.x, 0);
    ck_assert_int_eq(then->setup.units[3].at.x, 6);
}
