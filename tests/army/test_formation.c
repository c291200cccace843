#include "support/field.h"

static const struct armoury *armoury(void)
{
    return &scenario_named("ford")->armoury;
}

static int least_cost(const struct formation *formation, struct cell *offsets, int from)
{
    int least = from == formation->count ? 0 : INT_MAX;
    for (int i = from; i < formation->count; i++) {
        const struct cell taken = offsets[i];
        offsets[i] = offsets[from];
        least = min_int(least, formation_cost(formation, &formation->slots[from], taken) +
                                   least_cost(formation, offsets, from + 1));
        offsets[i] = taken;
    }
    return least;
}

TEST(slot_assignment_equals_brute_force)
{
    const struct armoury *all = armoury();
    struct rng rng = {1};
    for (int trial = 0; trial < test_size(200, 5000); trial++) {
        struct slot slots[7] = {{0}};
        struct formation formation = {&all->shapes[trial % all->shape_count],
                                      {6, 6},
                                      2 * (trial % 4),
                                      .slots = slots,
                                      .count = 1 + trial % 7};
        for (int i = 0; i < formation.count; i++) {
            slots[i].unit_at.x = rng_below(&rng, 13);
            slots[i].unit_at.y = rng_below(&rng, 13);
            slots[i].role = rng_below(&rng, 3);
        }
        formation_assign(&formation);
        struct cell offsets[7];
        int dealt = 0;
        for (int i = 0; i < formation.count; i++) {
            offsets[i] = slots[i].offset;
            dealt += formation_cost(&formation, &slots[i], offsets[i]);
        }
        EXPECT(dealt == least_cost(&formation, offsets, 0));
    }
}

TEST(every_shape_gives_any_head_count_cells_of_its_own)
{
    const struct armoury *all = armoury();
    ck_assert_int_eq(all->shape_count, 5);
    for (int shape = 0; shape < all->shape_count; shape++) {
        for (int count = 1; count <= SQUAD_MOST_MEMBERS; count += 1 + count / 4) {
            struct cell offsets[SQUAD_MOST_MEMBERS];
            shape_lay_out(&all->shapes[shape], count, count / 3, offsets);
            for (int i = 0; i < count * count; i++)
                EXPECT(i / count == i % count ||
                       !cell_same(offsets[i / count], offsets[i % count]));
        }
    }
}

/* Five in a line that faces east, on their slots about [5, 5]. */
static struct formation line_of_five(struct slot *slots)
{
    for (int i = 0; i < 5; i++)
        slots[i] = (struct slot){.unit_at = {5, 3 + i}};
    return (struct formation){armoury()->shapes, {5, 5}, EAST, .slots = slots, .count = 5};
}

static struct map open_map(void)
{
    struct map map = map_new(&test_arena, shipped_terrains(), 11, 11);
    map_finish(&map);
    return map;
}

TEST(a_line_told_to_about_face_turns_on_the_spot)
{
    struct slot slots[5];
    struct formation formation = line_of_five(slots);
    const struct map map = open_map();
    formation_face(&formation, formation.anchor, (struct cell){0, 5});
    ck_assert(formation.facing == WEST && formation.stale);
    formation_assign(&formation);
    formation_place(&formation, &map);
    for (int i = 0; i < 5; i++)
        ck_assert(cell_same(slots[i].cell, slots[i].unit_at));
}

TEST(guardians_stand_in_front_and_clerics_behind)
{
    struct slot slots[5];
    struct formation formation = line_of_five(slots);
    slots[0].role = slots[4].role = ROLE_REAR;
    slots[0].unit_at.x = 10;
    formation_assign(&formation);
    for (int i = 1; i < 4; i++)
        ck_assert(slots[i].offset.y < slots[0].offset.y && slots[i].offset.y < slots[4].offset.y);
}

TEST(a_slot_inside_a_wall_moves_to_the_nearest_free_cell)
{
    struct slot slots[5];
    struct formation formation = line_of_five(slots);
    struct map map = map_new(&test_arena, shipped_terrains(), 11, 11);
    map.terrain[map_index(&map, (struct cell){5, 7})] = TERRAIN_WALL;
    map_finish(&map);
    formation_assign(&formation);
    formation_place(&formation, &map);
    ck_assert(map_passable(&map, slots[4].cell) &&
              cell_within(slots[4].cell, (struct cell){5, 7}, 1));
    for (int i = 0; i < 4; i++)
        ck_assert(cell_same(slots[i].cell, slots[i].unit_at) &&
                  !cell_same(slots[i].cell, slots[4].cell));
}

TEST(in_a_column_the_ranks_go_front_middle_rear_wherever_they_start)
{
    struct slot slots[3] = {{.unit_at = {7, 5}, .role = ROLE_MIDDLE},
                            {.unit_at = {3, 5}, .role = ROLE_FRONT},
                            {.unit_at = {9, 5}, .role = ROLE_REAR}};
    struct formation formation = {&armoury()->shapes[1], {5, 5}, EAST, .slots = slots, .count = 3};
    formation_assign(&formation);
    ck_assert(slots[1].offset.y < slots[0].offset.y && slots[0].offset.y < slots[2].offset.y);
}

TEST(a_formation_turns_only_for_what_is_well_off_its_front)
{
    struct slot slots[5];
    struct formation formation = line_of_five(slots);
    formation_face(&formation, formation.anchor, (struct cell){7, 9});
    ck_assert(formation.facing == EAST && !formation.stale);
    formation_face(&formation, formation.anchor, (struct cell){7, 10});
    ck_assert_int_eq(formation.facing, SOUTH);
}

TEST(the_anchor_keeps_to_the_fastest_and_waits_for_a_laggard_only_so_long)
{
    const struct map map = open_map();
    struct pathfinder *pathfinder = pathfinder_new(&map);
    struct slot slots[2] = {{.pace = 2 * STEP}, {.pace = 4 * STEP}};
    struct formation formation = {armoury()->shapes, {0, 5}, EAST, .slots = slots, .count = 2};
    formation_march(&formation, pathfinder, (struct cell){10, 5}, 0);
    ck_assert_int_eq(formation.anchor.x, 4);
    slots[0].cell.x = 9;
    for (int round = 1; round <= 3; round++) {
        formation_march(&formation, pathfinder, (struct cell){10, 5}, 0);
        ck_assert_int_eq(formation.anchor.x, round < 3 ? 4 : 8);
    }
    pathfinder_free(pathfinder);
}

/* The two squads' fronts differ, and a guardian of the second stands beside one of the first. */
TEST(near_an_enemy_a_unit_in_formation_falls_into_rank_with_any_neighbour)
{
    for (int in_formation = 0; in_formation < 2; in_formation++) {
        struct skirmish_game *game = field_against_statues(
            scenario_of("size: [12, 3]\nclasses: {guardian: {move: 0}}\nsides:\n"
                        "- squads: [{name: A, units: [{class: guardian, at: [3, 0]}]},\n"
                        "           {name: B, units: [{class: guardian, at: [3, 1]}]}]\n"
                        "- squads: {name: X, units: [{class: soldier, at: [4, 1]}]}\n"),
            in_formation ? "marshal:values.gain.block=0"
                         : "marshal:values.gain.block=0,formations=off");
        struct unit neighbour = *field_unit(game, 0);
        neighbour.facing = NORTH;
        field_alter(game, 0, &neighbour);
        struct unit charged = *field_unit(game, 1);
        charged.fighter.charge = 1;
        field_alter(game, 1, &charged);
        field_decide(game, 1);
        ck_assert_int_eq(unit_is_in_rank(field_view(game, 0), field_unit(game, 1)), in_formation);
    }
}
