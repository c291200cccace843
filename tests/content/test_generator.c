/* What holds of every generated field. Games on them are in lab/test_generated.c. */
#include "content/generator/generator.h"
#include "support/fixtures.h"

#define FIELDS test_size(200, 5000)

static const struct generator *generator_of(const char *name)
{
    struct error error;
    const struct generator *generator = generator_load(&test_arena, name, &error);
    ck_assert_msg(generator, "%s", error.text);
    return generator;
}

/* It lasts until the next is made. */
static struct generated make(const struct generator *generator, int seed)
{
    static struct arena arena;
    arena_free(&arena);
    struct generated field;
    struct error error;
    if (!generator_make(&arena, generator, (uint64_t)seed, &field, &error))
        ck_abort_msg("field %d: %s", seed, error.text);
    return field;
}

static struct cell opposite(const struct map *map, struct cell cell, bool turned)
{
    return (struct cell){map->width - 1 - cell.x, turned ? map->height - 1 - cell.y : cell.y};
}

static bool has_twin_zone(const struct setup *setup, const struct zone *zone, bool turned)
{
    const struct cell wanted = opposite(&setup->map, area_centre(zone->area), turned);
    for (int i = 0; i < setup->zone_count; i++)
        if (cell_same(area_centre(setup->zones[i].area), wanted))
            return setup->zones[i].scores == zone->scores;
    return false;
}

static bool is_even(const struct scenario *scenario, bool turned)
{
    const struct setup *setup = &scenario->setup;
    const struct map *map = &setup->map;
    const int half = setup->unit_count / 2;
    bool even = scenario->tree_spec[1].squads[0].first == half;
    for (int i = 0; i < map_cells(map); i++)
        even &=
            map_terrain_at(map, i) ==
            map_terrain(map, opposite(map, (struct cell){i % map->width, i / map->width}, turned));
    for (int i = 0; i < setup->zone_count; i++)
        even &= has_twin_zone(setup, &setup->zones[i], turned);
    for (int i = 0; i < half; i++)
        even &= setup->units[i].class == setup->units[half + i].class &&
                setup->units[i].arrives == setup->units[half + i].arrives;
    for (int i = 0; i < scenario->tree_spec[0].squad_count; i++)
        even &= cell_same(opposite(map, scenario->tree_spec[0].squads[i].anchor, turned),
                          scenario->tree_spec[1].squads[i].anchor);
    return even;
}

TEST(both_sides_have_the_same_ground_posts_and_army)
{
    const struct generator *generator = generator_of(GENERATED);
    for (int seed = 0; seed < FIELDS; seed++) {
        const struct scenario *scenario = make(generator, seed).scenario;
        EXPECT(is_even(scenario, false) || is_even(scenario, true));
    }
}

TEST(all_ground_that_can_be_stood_on_can_be_walked_to)
{
    const struct generator *generator = generator_of(GENERATED);
    for (int seed = 0; seed < FIELDS; seed++) {
        const struct setup *setup = &make(generator, seed).scenario->setup;
        const int home = setup->map.region[map_index(&setup->map, setup->units[0].at)];
        for (int i = 0; i < map_cells(&setup->map); i++)
            EXPECT(setup->map.region[i] == 0 || setup->map.region[i] == home);
    }
}

/* With every crossing walled up but the one of this number. */
static bool can_meet(const struct generated *field, int open)
{
    const struct setup *setup = &field->scenario->setup;
    struct arena arena = {0};
    struct map map = map_new(&arena, shipped_terrains(), setup->map.width, setup->map.height);
    memcpy(map.terrain, setup->map.terrain, (size_t)map_cells(&map));
    for (int i = 0; i < map_cells(&map); i++)
        for (int shut = 0; shut < field->crossing_count; shut++)
            if (shut != open &&
                area_holds(field->crossings[shut], (struct cell){i % map.width, i / map.width}))
                map.terrain[i] = TERRAIN_WALL;
    map_finish(&map);
    const bool joined =
        map_joined(&map, setup->units[0].at, setup->units[setup->unit_count - 1].at);
    arena_free(&arena);
    return joined;
}

TEST(each_crossing_is_a_way_over_and_there_is_no_other)
{
    const struct generator *generator = generator_of(GENERATED);
    int with[MOST_MIDDLE_POSTS + 1] = {0};
    for (int seed = 0; seed < FIELDS; seed++) {
        const struct generated field = make(generator, seed);
        with[field.crossing_count]++;
        EXPECT(can_meet(&field, -1) == (field.crossing_count == 0));
        for (int i = 0; i < field.crossing_count; i++)
            EXPECT(can_meet(&field, i));
    }
    for (int count = 0; count <= MOST_MIDDLE_POSTS; count++)
        ck_assert_int_gt(with[count], FIELDS / 8);
}

TEST(no_two_maps_are_alike_and_both_modes_are_common)
{
    const struct generator *generator = generator_of(GENERATED);
    const int count = FIELDS;
    uint64_t *maps = ARENA_NEW(&test_arena, uint64_t, count);
    int captures = 0;
    for (int seed = 0; seed < count; seed++) {
        const struct scenario *scenario = make(generator, seed).scenario;
        captures += scenario->setup.objective.mode == MODE_CAPTURE;
        maps[seed] = node_hash(0, node_get(scenario->document, "map"));
        for (int other = 0; other < seed; other++)
            EXPECT(maps[other] != maps[seed]);
    }
    ck_assert_double_eq_tol(share_of(captures, count), 0.5, 0.1);
}

TEST(a_field_keeps_to_the_kinds_that_are_asked_for)
{
    const struct generator *generator = generator_of("Generated:FORDS, capture,band");
    for (int seed = 0; seed < FIELDS / 4; seed++) {
        const struct generated field = make(generator, seed);
        const struct setup *setup = &field.scenario->setup;
        EXPECT(field.crossing_count == 2 && setup->objective.mode == MODE_CAPTURE);
        EXPECT(setup->unit_count >= 2 * 8 && setup->unit_count <= 2 * 12);
        EXPECT(setup->zone_count >= 4);
    }
}

TEST(a_kind_that_is_unknown_or_contradicts_another_is_refused)
{
    struct error error;
    ck_assert(!generator_load(&test_arena, "generated:survive", &error));
    EXPECT_TEXT(error.text,
                "unknown kind of field 'survive'; expected its mode (rout, capture) or");
    ck_assert(!generator_load(&test_arena, "generated:woods,ruins", &error));
    EXPECT_TEXT(error.text, "cannot be both woods and ruins; expected one land");
}

TEST(a_piece_with_ragged_rows_is_refused)
{
    struct recipes recipes;
    struct error error;
    ck_assert(!recipes_read(&test_arena,
                            yaml("{names: [a], pieces: {hut: \"##\\n#\\n\"}, lands: {a: 1},"
                                 " armies: {a: 1}, starts: {a: 1}}"),
                            shipped_terrains(), &recipes, &error));
    EXPECT_TEXT(error.text, "rows of one length");
}
