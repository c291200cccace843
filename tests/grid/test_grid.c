#include "base/rng.h"
#include "grid/index.h"
#include "grid/pathfinder.h"
#include "support/shell.h"

enum { SIDE = 14, CELLS = SIDE * SIDE };

static struct map random_map(struct rng *rng)
{
    static const int mix[] = {TERRAIN_OPEN,  TERRAIN_OPEN,  TERRAIN_OPEN,
                              TERRAIN_OPEN,  TERRAIN_COVER, TERRAIN_ROUGH,
                              TERRAIN_ROUGH, TERRAIN_WALL,  TERRAIN_WATER};
    struct map map = map_new(&test_arena, shipped_terrains(), SIDE, SIDE);
    for (int i = 0; i < CELLS; i++)
        map.terrain[i] = (uint8_t)mix[rng_below(rng, COUNT_OF(mix))];
    map.terrain[0] = TERRAIN_OPEN;
    map_finish(&map);
    return map;
}

static struct cell cell_of(int index)
{
    return (struct cell){index % SIDE, index / SIDE};
}

/* Bellman and Ford's way, from the corner: relax every step until nothing changes. */
static void slow_costs(const struct map *map, int *cost)
{
    for (int i = 0; i < CELLS; i++)
        cost[i] = i ? NO_PATH : 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < CELLS * DIRECTIONS; i++) {
            const struct cell from = cell_of(i / DIRECTIONS);
            const enum direction way = i % DIRECTIONS;
            if (cost[i / DIRECTIONS] == NO_PATH || !map_has_exit(map, from, way))
                continue;
            int *known = &cost[map_index(map, cell_step(from, way))];
            const int through = cost[i / DIRECTIONS] + map_step_cost(map, from, way);
            changed = changed || through < *known;
            *known = min_int(*known, through);
        }
    }
}

TEST(routes_floods_and_fields_agree_with_the_slow_way)
{
    struct rng rng = {1};
    for (int trial = 0; trial < test_size(20, 500); trial++) {
        const struct map map = random_map(&rng);
        struct pathfinder *pathfinder = pathfinder_new(&map);
        const struct orientation orientation = {trial % 2, trial / 2 % 2};
        int cost[CELLS];
        slow_costs(&map, cost);
        search_flood(&pathfinder->reach, orientation, cell_of(0), (struct overlay){0}, 5 * STEP);
        for (int i = 0; i < CELLS; i++) {
            EXPECT(search_route(&pathfinder->route, orientation, cell_of(0), cell_of(i),
                                (struct overlay){0}, NO_LIMIT) == cost[i]);
            EXPECT(search_cost(&pathfinder->reach, cell_of(i)) ==
                   (cost[i] <= 5 * STEP ? cost[i] : NO_PATH));
            EXPECT(!map_passable(&map, cell_of(i)) ||
                   pathfinder_field(pathfinder, cell_of(i))[0] == cost[i]);
        }
        pathfinder_free(pathfinder);
    }
}

TEST(on_a_large_map_one_cost_takes_far_less_work_than_a_field)
{
    enum { WIDE = 20, LONG = 400 };
    struct map map = map_new(&test_arena, shipped_terrains(), WIDE, LONG);
    for (int y = 0; y < LONG / 20; y++)
        map.terrain[y * WIDE + WIDE / 2] = y % 3 ? TERRAIN_WALL : TERRAIN_ROUGH;
    map_finish(&map);
    struct pathfinder *pathfinder = pathfinder_new(&map);
    const struct cell from = {WIDE - 1, 1}, to = {0, 2};
    const int cost = pathfinder_cost(pathfinder, from, to, false);
    ck_assert_int_lt(pathfinder->work, map_cells(&map) / 20);
    ck_assert_int_gt(cost, cell_distance(from, to));
    ck_assert_int_eq(cost, pathfinder_cost(pathfinder, from, to, true));
    pathfinder_free(pathfinder);
}

TEST(a_diagonal_may_not_cut_a_corner)
{
    struct map map = map_new(&test_arena, shipped_terrains(), 2, 2);
    map.terrain[1] = TERRAIN_WATER;
    map_finish(&map);
    ck_assert(!map_has_exit(&map, (struct cell){0, 0}, SOUTH_EAST));
    ck_assert(map_has_exit(&map, (struct cell){0, 0}, SOUTH));
}

TEST(sight_is_symmetric_and_only_walls_block_it)
{
    struct rng rng = {2};
    const struct map map = random_map(&rng);
    int blocked = 0;
    for (int i = 0; i < CELLS * CELLS; i++) {
        const struct cell a = cell_of(i / CELLS), b = cell_of(i % CELLS);
        EXPECT(map_in_sight(&map, (struct overlay){0}, a, b) ==
               map_in_sight(&map, (struct overlay){0}, b, a));
        blocked += !map_in_sight(&map, (struct overlay){0}, a, b);
    }
    ck_assert_int_gt(blocked, CELLS);
    for (int terrain = TERRAIN_OPEN; terrain <= TERRAIN_WATER; terrain++) {
        map.terrain[1] = (uint8_t)terrain;
        ck_assert(map_in_sight(&map, (struct overlay){0}, cell_of(0), cell_of(2)) ==
                  (terrain != TERRAIN_WALL));
    }
}

TEST(the_index_finds_all_that_is_in_an_area_as_things_move)
{
    enum { THINGS = 60, WIDE = 50 };
    struct rng rng = {3};
    const struct map map = map_new(&test_arena, shipped_terrains(), WIDE, WIDE);
    struct index index = index_new(&test_arena, &map, 2, THINGS);
    struct cell at[THINGS] = {{0}};
    bool filed[THINGS] = {false};
    for (int trial = 0; trial < 2000; trial++) {
        const int thing = rng_below(&rng, THINGS), x = rng_below(&rng, WIDE);
        at[thing] = (struct cell){x, rng_below(&rng, WIDE)};
        filed[thing] = trial % 7 != 0;
        index_put(&index, thing, filed[thing], at[thing]);

        const struct area area = area_around(at[thing], rng_below(&rng, 20));
        struct index_walk walk = index_walk(&index, 1, area);
        int balance = 0;
        for (int id; (id = index_next(&walk)) != NOTHING;)
            balance += area_holds(area, at[id]) ? 1 : THINGS;
        for (int id = 0; id < THINGS; id++)
            balance -= filed[id] && area_holds(area, at[id]);
        EXPECT(balance == 0);
    }
}

TEST(the_path_benchmark_fails_on_a_wrong_length)
{
    write_file("m", "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n...\r\n.T.\r\n");
    write_file("right", "version 1\n\n0\tm\t3\t2\t0\t1\t2\t1\t4.0\n");
    write_file("wrong", "version 1\n0\tm\t3\t2\t0\t1\t2\t1\t2.83\n");
    EXPECT_TEXT(output_of("\"$BUILD\"/tests/bench/bench-path m right | tail -n 1"), "paths/s");
    ck_assert_int_eq(shell("\"$BUILD\"/tests/bench/bench-path m wrong").status, 1);
}
