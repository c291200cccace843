#include "outside/outside.h"
#include "support/shell.h"

TEST(every_path_of_the_moving_ai_benchmarks_is_optimal)
{
    static const char *const maps[] = {"den312d", "den520d", "maze-32-32-2", "room-64-64-8"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        const char *map = outside_file(arena_format(&test_arena, "movingai/%s.map", maps[i]));
        EXPECT_TEXT(output_of(arena_format(
                        &test_arena, "\"$BUILD\"/tests/bench/bench-path %s %s.scen", map, map)),
                    "wrong 0");
    }
}
