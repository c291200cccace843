/* bench-path MAP SCEN: checks and times every path of a Moving AI benchmark pair. */
#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "content/file.h"
#include "grid/search.h"

enum { WRONG_LENGTH = 1, BAD_INPUT = 2 };

static const double TOLERANCE = 0.001;
static const char SPACE[] = " \t\r\n";

static _Noreturn void refuse(const char *file, const char *why)
{
    fprintf(stderr, "%s: %s\n", file, why);
    exit(BAD_INPUT);
}

static char *contents(struct arena *arena, const char *path)
{
    struct bytes bytes;
    struct error error;
    if (!file_read(arena, path, &bytes, &error))
        refuse("bench-path", error.text);
    return arena_copy(arena, text_skip_bom(bytes.data));
}

static struct map read_map(struct arena *arena, const char *path)
{
    char *rest = contents(arena, path);
    int64_t width = 0, height = 0;
    for (const char *word; (word = strtok_r(rest, SPACE, &rest)) && !text_same(word, "map");) {
        const char *value = strtok_r(rest, SPACE, &rest);
        if (value && (text_same(word, "width") || text_same(word, "height")))
            text_to_integer(value, text_same(word, "width") ? &width : &height);
    }
    if (width < 1 || height < 1 || width > MAP_LONGEST_SIDE || height > MAP_LONGEST_SIDE)
        refuse(path, "expected a width and a height from 1 to 1024");
    static const struct terrain kinds[] = {{.passable = true}, {.passable = false}};
    struct map map =
        map_new(arena, (struct terrains){kinds, COUNT_OF(kinds)}, (int)width, (int)height);
    for (int y = 0; y < map.height; y++) {
        const char *row = strtok_r(rest, SPACE, &rest);
        if (!row || (int64_t)strlen(row) != width)
            refuse(path, "a row is missing, or of the wrong length");
        for (int x = 0; x < map.width; x++)
            map.terrain[y * map.width + x] = row[x] != '.';
    }
    map_finish(&map);
    return map;
}

struct problem {
    struct cell start, goal;
    double length;
};

/* A row is bucket, map, width, height, start, goal and length. Others are passed over. */
static bool read_problem(char *line, const struct map *map, const char *path,
                         struct problem *problem)
{
    double field[9] = {0};
    int count = 0;
    for (const char *word; count < COUNT_OF(field) && (word = strtok_r(line, SPACE, &line));
         count++)
        field[count] = strtod(word, NULL);
    if (count <= 2)
        return false;
    for (int i = 4; i < 8; i++)
        if (count < COUNT_OF(field) ||
            !(field[i] >= 0 && field[i] < (i % 2 ? map->height : map->width)))
            refuse(path, "expected rows of nine fields, with cells that are on the map");
    *problem =
        (struct problem){{(int)field[4], (int)field[5]}, {(int)field[6], (int)field[7]}, field[8]};
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        refuse("usage", "bench-path MAP SCEN");
    struct arena arena = {0};
    const struct map map = read_map(&arena, argv[1]);
    struct search search;
    search_init(&search, &map);

    int paths = 0, wrong = 0;
    double seconds = 0;
    for (char *rest = contents(&arena, argv[2]), *line; (line = strtok_r(rest, "\n", &rest));) {
        struct problem problem;
        if (!read_problem(line, &map, argv[2], &problem))
            continue;
        uint8_t steps[16];
        const double start = clock_seconds();
        const int cost = search_route(&search, UNFLIPPED, problem.start, problem.goal,
                                      (struct overlay){0}, NO_LIMIT);
        if (cost != NO_PATH)
            search_steps(&search, problem.goal, steps, COUNT_OF(steps));
        seconds += clock_seconds() - start;
        paths++;
        if (!(fabs((double)cost / STEP - problem.length) <= TOLERANCE * problem.length)) {
            fprintf(stderr, "path %d has length %.3f; expected %.3f\n", paths, (double)cost / STEP,
                    problem.length);
            wrong++;
        }
    }
    if (paths == 0)
        refuse(argv[2], "there are no paths in it");
    printf("paths %d, wrong %d\npaths/s %.0f\n", paths, wrong, paths / seconds);
    search_free(&search);
    arena_free(&arena);
    return wrong ? WRONG_LENGTH : 0;
}
