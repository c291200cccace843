#include "grid/crossings.h"
#include "support/fixtures.h"

/* Each row ends with '/'. Gives the picture with an X on each crossing. */
static const char *marked(const char *picture)
{
    const int width = (int)strcspn(picture, "/"), height = (int)strlen(picture) / (width + 1);
    struct map map = map_new(&test_arena, shipped_terrains(), width, height);
    char *result = arena_copy(&test_arena, picture);
    for (int i = 0; i < map_cells(&map); i++) {
        char *sign = &result[i + i / width];
        if (*sign == 'X')
            *sign = '.';
        map.terrain[i] = (uint8_t)terrain_with_sign(map.terrains, *sign);
    }
    map_finish(&map);
    const struct crossings crossings = crossings_find(&map);
    for (int i = 0; i < crossings.count; i++)
        result[crossings.middles[i].y * (width + 1) + crossings.middles[i].x] = 'X';
    free(crossings.middles);
    return result;
}

TEST(a_ford_or_a_gate_is_one_crossing_and_a_gap_between_rocks_is_none)
{
    static const char *const pictures[] = {
        "..~~~../"
        "......./"
        "...X.../"
        "......./"
        "..~~~../"
        "..~~~../"
        "..~~~../"
        "...X.../"
        "..~~~../",

        "................../"
        "###.X.###......###/"
        "................../",

        "............/"
        "............/"
        "..##...##.../"
        "............/"
        "............/",
    };
    for (int i = 0; i < COUNT_OF(pictures); i++)
        ck_assert_str_eq(marked(pictures[i]), pictures[i]);
}
