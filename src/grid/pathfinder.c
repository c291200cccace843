#include "grid/pathfinder.h"

enum {
    FIELD_BYTES = 4 << 20,
    FEWEST_FIELDS = 24,
    DETOUR_CELLS = 80,
    LARGE_MAP = 4096,
    NEAR_GOAL = 24,
    LATTICE = 8,
    ROUTE_CELLS = 2048 /* enough to get from any landmark to its goal */
};

struct pathfinder *pathfinder_new(const struct map *map)
{
    struct pathfinder *pathfinder = NEW(struct pathfinder, 1);
    pathfinder->map = map;
    search_init(&pathfinder->reach, map);
    search_init(&pathfinder->route, map);
    pathfinder->field_of = ARENA_NEW(&pathfinder->arena, int, map_cells(map));
    pathfinder->field_room = min_int(
        max_int(FIELD_BYTES / (int)sizeof(int) / map_cells(map), FEWEST_FIELDS), map_cells(map));
    pathfinder->fields = ARENA_NEW(&pathfinder->arena, struct field, pathfinder->field_room);
    return pathfinder;
}

void pathfinder_free(struct pathfinder *pathfinder)
{
    if (!pathfinder)
        return;
    arena_free(&pathfinder->arena);
    search_free(&pathfinder->reach);
    search_free(&pathfinder->route);
    free(pathfinder);
}

const int *pathfinder_field(struct pathfinder *pathfinder, struct cell goal)
{
    const struct map *map = pathfinder->map;
    const int index = map_index(map, goal);
    if (pathfinder->field_of[index])
        return pathfinder->fields[pathfinder->field_of[index] - 1].cost;

    /* Replace the oldest field. */
    struct field *field = &pathfinder->fields[pathfinder->fields_made];
    pathfinder->field_of[index] = pathfinder->fields_made + 1;
    pathfinder->fields_made = (pathfinder->fields_made + 1) % pathfinder->field_room;
    if (field->cost)
        pathfinder->field_of[field->goal] = 0;
    else
        field->cost = ARENA_NEW(&pathfinder->arena, int, map_cells(map));
    field->goal = index;

    const struct search *search = &pathfinder->route;
    search_flood(&pathfinder->route, UNFLIPPED, goal, (struct overlay){0}, NO_LIMIT);
    pathfinder->work += search->settled_count;
    for (int i = 0; i < map_cells(map); i++)
        field->cost[i] = search->nodes[i].stamp == search->stamp ? search->nodes[i].cost : NO_PATH;
    return field->cost;
}

/* Fills `path` with a straight line. False if an obstacle or slow ground is in the way. */
static bool find_straight(const struct map *map, struct cell from, struct cell to,
                          struct overlay blocked, struct path *path)
{
    path->count = 0;
    for (struct line line = line_between(from, to); line.steps_left > 0; from = line.at) {
        const enum direction way = line_advance(&line);
        if (!map_has_exit(map, from, way))
            return false;
        const int index = map_index(map, line.at);
        if (path->count == PATH_MOST_STEPS)
            continue;
        if (line.steps_left > 0 &&
            (map_terrain_at(map, index)->slow || overlay_covers(blocked, index)))
            return false;
        path->step[path->count++] = (uint8_t)way;
    }
    return true;
}

static bool find_route(struct pathfinder *pathfinder, struct orientation orientation,
                       struct cell from, struct cell to, struct overlay blocked, int most_cells,
                       struct path *path)
{
    struct search *route = &pathfinder->route;
    const bool found = search_route(route, orientation, from, to, blocked, most_cells) != NO_PATH;
    pathfinder->work += route->settled_count;
    path->count = found ? search_steps(route, to, path->step, PATH_MOST_STEPS) : 0;
    return found;
}

static bool is_large(const struct map *map)
{
    return map_cells(map) > LARGE_MAP;
}

int pathfinder_cost(struct pathfinder *pathfinder, struct cell from, struct cell to, bool is_shared)
{
    if (is_shared || !is_large(pathfinder->map))
        return pathfinder_field(pathfinder, to)[map_index(pathfinder->map, from)];
    struct search *route = &pathfinder->route;
    const int cost = search_route(route, UNFLIPPED, to, from, (struct overlay){0}, NO_LIMIT);
    pathfinder->work += route->settled_count;
    return cost;
}

/* Returns the nearest corner of the goal's lattice square that is a straight walk from the goal, or
 * else the goal. Thus goals that are close together, or that move a little, share one field. */
static struct cell landmark_of(const struct map *map, struct orientation orientation,
                               struct cell goal)
{
    const struct cell held = oriented_cell(orientation, map_area(map), goal);
    struct cell nearest = goal;
    for (int i = 0, least = INT_MAX; i < 4; i++) {
        const struct cell corner =
            oriented_cell(orientation, map_area(map),
                          (struct cell){(held.x / LATTICE + i % 2) * LATTICE,
                                        (held.y / LATTICE + i / 2) * LATTICE});
        if (cell_distance(goal, corner) < least &&
            cell_same(map_walk_straight(map, goal, corner), corner)) {
            least = cell_distance(goal, corner);
            nearest = corner;
        }
    }
    return nearest;
}

/* Follows the distance field of `to` downhill. */
static struct path descend(struct pathfinder *pathfinder, struct orientation orientation,
                           struct cell from, struct cell to)
{
    const struct map *map = pathfinder->map;
    struct path path = {0};
    const int *field = pathfinder_field(pathfinder, to);
    while (path.count < PATH_MOST_STEPS && !cell_same(from, to)) {
        /* Among equally good directions, take the one that points most nearly at the goal. */
        const enum direction ahead = direction_towards(from, to);
        enum direction way = ahead;
        for (int i = 0; i < DIRECTIONS; i++) {
            way = oriented_veer(orientation, ahead, i);
            if (map_has_exit(map, from, way) &&
                field[map_index(map, cell_step(from, way))] + map_step_cost(map, from, way) ==
                    field[map_index(map, from)])
                break;
        }
        path.step[path.count++] = (uint8_t)way;
        from = cell_step(from, way);
    }
    return path;
}

struct path pathfinder_alone(struct pathfinder *pathfinder, struct orientation orientation,
                             struct cell from, struct cell to, struct overlay blocked)
{
    const struct map *map = pathfinder->map;
    struct path path;
    if (find_straight(map, from, to, blocked, &path))
        return path;
    if (!map_joined(map, from, to))
        return (struct path){0};
    if ((blocked.mask &&
         find_route(pathfinder, orientation, from, to, blocked, DETOUR_CELLS, &path)) ||
        find_route(pathfinder, orientation, from, to, (struct overlay){0},
                   is_large(map) ? ROUTE_CELLS : NO_LIMIT, &path))
        return path;
    return descend(pathfinder, orientation, from, landmark_of(map, orientation, to));
}

struct path pathfinder_shared(struct pathfinder *pathfinder, struct orientation orientation,
                              struct cell from, struct cell to)
{
    const struct map *map = pathfinder->map;
    /* A field covers the whole map, so on a large map it costs too much for a nearby goal. */
    if (is_large(map) && cell_within(from, to, NEAR_GOAL))
        return pathfinder_alone(pathfinder, orientation, from, to, (struct overlay){0});
    struct path path;
    if (find_straight(map, from, to, (struct overlay){0}, &path))
        return path;
    return map_joined(map, from, to)
               ? descend(pathfinder, orientation, from,
                         is_large(map) ? landmark_of(map, orientation, to) : to)
               : (struct path){0};
}

struct cell path_end(const struct path *path, struct cell from)
{
    for (int i = 0; i < path->count; i++)
        from = cell_step(from, path->step[i]);
    return from;
}

void path_limit(struct path *path, const struct map *map, struct cell from, int budget)
{
    int count = 0;
    while (count < path->count && (budget -= map_step_cost(map, from, path->step[count])) >= 0)
        from = cell_step(from, path->step[count++]);
    path->count = count;
}
