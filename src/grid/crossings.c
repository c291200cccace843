#include "grid/crossings.h"

enum { WIDEST_GAP = 5, SHORTEST_BARRIER = 3 };

/* Whether impassable cells run on from here for SHORTEST_BARRIER cells, or to the map's edge. */
static bool is_barrier(const struct map *map, struct cell cell, enum direction way)
{
    if (!area_holds(map_area(map), cell))
        return false;
    for (int i = 0; i < SHORTEST_BARRIER; i++, cell = cell_step(cell, way))
        if (map_passable(map, cell))
            return false;
    return true;
}

/* If a gap in a barrier starts at `start` and runs in this direction, marks its middle. */
static void mark_gap(const struct map *map, struct cell start, enum direction way, bool *marks)
{
    const enum direction back = direction_turned(way, DIRECTIONS / 2);
    if (!map_passable(map, start) || !is_barrier(map, cell_step(start, back), back))
        return;
    struct cell end = start;
    int width = 0;
    for (; width <= WIDEST_GAP && map_passable(map, end); width++)
        end = cell_step(end, way);
    if (width <= WIDEST_GAP && is_barrier(map, end, way))
        marks[map_index(map, (struct cell){(start.x + end.x) / 2, (start.y + end.y) / 2})] = true;
}

/* A thick barrier has adjacent marked gaps. Unmarks one such group, and returns its middle cell. */
static struct cell take_group(const struct map *map, struct cell first, bool *marks,
                              struct cell *group)
{
    int count = 0;
    group[count++] = first;
    marks[map_index(map, first)] = false;
    for (int i = 0; i < count; i++) {
        for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
            const struct cell next = cell_step(group[i], way);
            if (area_holds(map_area(map), next) && marks[map_index(map, next)]) {
                marks[map_index(map, next)] = false;
                group[count++] = next;
            }
        }
    }
    return group[count / 2];
}

struct crossings crossings_find(const struct map *map)
{
    bool *marks = NEW(bool, map_cells(map));
    struct cell *group = NEW(struct cell, map_cells(map));
    struct crossings crossings = {0};
    for (int i = 0; i < map_cells(map); i++) {
        const struct cell cell = {i % map->width, i / map->width};
        mark_gap(map, cell, EAST, marks);
        mark_gap(map, cell, SOUTH, marks);
    }
    for (int i = 0; i < map_cells(map); i++) {
        if (!marks[i])
            continue;
        GROW(crossings.middles, crossings.count, crossings.room);
        crossings.middles[crossings.count++] =
            take_group(map, (struct cell){i % map->width, i / map->width}, marks, group);
    }
    free(group);
    free(marks);
    return crossings;
}
