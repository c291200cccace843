#include "army/squad/way.h"

#include <stdlib.h>

enum {
    FIRST_STEP = 2, /* enemies beside the steps before this are beside the squad, not ahead of it */
    STRETCH = 8,    /* steps */
    BERTH = 4,      /* cells */
    MOST_CELLS = 2000
};

static bool is_beside_stretch(struct cell at, const struct path *path, struct cell enemy)
{
    const struct cell start = at, end = path_end(path, at);
    if (cell_distance(enemy, end) >= cell_distance(start, end))
        return false;
    for (int i = 0; i < path->count; i++) {
        at = cell_step(at, path->step[i]);
        if (i + 1 >= min_int(FIRST_STEP, path->count) && cell_within(at, enemy, 1))
            return true;
    }
    return false;
}

int way_enemies_on(const struct squad *squad, struct cell goal)
{
    const struct intel *intel = squad->intel;
    if (squad->foe_gap > STRETCH)
        return 0;
    struct path path =
        pathfinder_shared(intel->pathfinder, intel_orientation(intel), squad->middle, goal);
    path.count = min_int(path.count, STRETCH);
    int count = 0;
    for (int i = 0; i < intel->seen.count; i++)
        count += is_beside_stretch(squad->middle, &path, intel->view->units[intel->seen.ids[i]].at);
    return count;
}

/* Marks the cells about an enemy, but never so many that the squad or its goal is among them. */
static void mark_berth(const struct squad *squad, struct cell goal, struct cell enemy,
                       uint8_t *marks)
{
    const struct map *map = squad->intel->view->map;
    const int nearest = min_int(cell_distance(enemy, squad->middle), cell_distance(enemy, goal));
    const int radius = clamp_int(cells_in(nearest) - 1, 0, BERTH);
    for (int y = enemy.y - radius; y <= enemy.y + radius; y++)
        for (int x = enemy.x - radius; x <= enemy.x + radius; x++)
            if (area_holds(map_area(map), (struct cell){x, y}) &&
                cell_within(enemy, (struct cell){x, y}, radius))
                marks[map_index(map, (struct cell){x, y})] = 1;
}

struct cell way_round_enemies(const struct squad *squad, struct cell goal)
{
    const struct intel *intel = squad->intel;
    struct search *search = &intel->pathfinder->reach;
    uint8_t *marks = NEW(uint8_t, map_cells(intel->view->map));
    for (int i = 0; i < intel->seen.count; i++)
        mark_berth(squad, goal, intel->view->units[intel->seen.ids[i]].at, marks);
    if (search_route(search, intel_orientation(intel), squad->middle, goal,
                     (struct overlay){marks, 1}, MOST_CELLS) != NO_PATH) {
        struct path path;
        path.count = search_steps(search, goal, path.step, BERTH + 1);
        goal = path_end(&path, squad->middle);
    }
    free(marks);
    return goal;
}
