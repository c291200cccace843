#include "grid/map.h"

#include <limits.h>

struct map map_new(struct arena *arena, struct terrains terrains, int width, int height)
{
    const int cells = width * height;
    return (struct map){width,
                        height,
                        terrains,
                        ARENA_NEW(arena, uint8_t, cells),
                        ARENA_NEW(arena, uint8_t, cells),
                        ARENA_NEW(arena, int, cells)};
}

static uint8_t exits_from(const struct map *map, struct cell cell)
{
    unsigned exits = 0;
    for (enum direction way = NORTH; way <= NORTH_WEST && map_passable(map, cell); way++) {
        const struct cell next = cell_step(cell, way);
        if (map_passable(map, next) && map_passable(map, (struct cell){next.x, cell.y}) &&
            map_passable(map, (struct cell){cell.x, next.y}))
            exits |= 1U << way;
    }
    return (uint8_t)exits;
}

static void fill_region(struct map *map, struct cell start, int region, struct cell *stack)
{
    int count = 0;
    map->region[map_index(map, start)] = region;
    for (stack[count++] = start; count > 0;) {
        const struct cell cell = stack[--count];
        for (enum direction way = NORTH; way <= WEST; way += 2) {
            const struct cell next = cell_step(cell, way);
            if (map_has_exit(map, cell, way) && !map->region[map_index(map, next)]) {
                map->region[map_index(map, next)] = region;
                stack[count++] = next;
            }
        }
    }
}

void map_finish(struct map *map)
{
    struct cell *stack = NEW(struct cell, map_cells(map));
    for (int i = 0; i < map_cells(map); i++)
        map->exits[i] = exits_from(map, (struct cell){i % map->width, i / map->width});
    for (int i = 0; i < map_cells(map); i++)
        if (map_terrain_at(map, i)->passable && !map->region[i])
            fill_region(map, (struct cell){i % map->width, i / map->width}, i + 1, stack);
    free(stack);
}

struct cell map_walk_straight(const struct map *map, struct cell from, struct cell to)
{
    for (struct line line = line_between(from, to);
         line.steps_left > 0 && map_has_exit(map, from, line_advance(&line));)
        from = line.at;
    return from;
}

bool map_find_near(const struct map *map, struct orientation orientation, struct cell centre,
                   int radius, struct cell_test test, struct cell *found)
{
    int best = INT_MAX;
    for (int ring = 0; ring <= radius && best == INT_MAX; ring++) {
        for (int down = -ring; down <= ring; down++) {
            const int stride = abs(down) == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += stride) {
                const struct cell offset =
                    oriented_offset(orientation, (struct cell){across, down});
                const struct cell cell = {centre.x + offset.x, centre.y + offset.y};
                if (cell_distance(centre, cell) < best && map_passable(map, cell) &&
                    test.passes(test.context, cell)) {
                    best = cell_distance(centre, cell);
                    *found = cell;
                }
            }
        }
    }
    return best < INT_MAX;
}

struct origin {
    const struct map *map;
    struct cell cell;
};

static bool is_joined(const void *context, struct cell cell)
{
    const struct origin *origin = context;
    return map_joined(origin->map, origin->cell, cell);
}

struct cell map_nearest_joined(const struct map *map, struct orientation orientation,
                               struct cell from, struct cell to)
{
    const struct origin origin = {map, from};
    map_find_near(map, orientation, to, cells_in(cell_distance(from, to)),
                  (struct cell_test){is_joined, &origin}, &from);
    return from;
}

static bool line_is_clear(const struct map *map, struct overlay fog, struct cell from,
                          struct cell to)
{
    for (struct line line = line_between(from, to); line.steps_left > 1;) {
        line_advance(&line);
        const int index = map_index(map, line.at);
        if (map_terrain_at(map, index)->blocks_sight || overlay_covers(fog, index))
            return false;
    }
    return true;
}

/* A line drawn from its other end may cross other cells, so it is enough that either is clear. */
bool map_in_sight(const struct map *map, struct overlay fog, struct cell a, struct cell b)
{
    return line_is_clear(map, fog, a, b) || line_is_clear(map, fog, b, a);
}
