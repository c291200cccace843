#include "grid/pathfinder.h"

enum {
    FIELD_BYTES = 4 << 20,
    FEWEST_FIELDS = 24,
    DETOUR_CELLS = 80,
    LARGE_MAP = 4096,
    NEAR_GOAL = 24
};

struct atlas *atlas_new(const struct map *map)
{
    struct atlas *atlas = NEW(struct atlas, 1);
    atlas->map = map;
    search_init(&atlas->reach, map);
    search_init(&atlas->route, map);
    atlas->field_of = NEW(int, map_cells(map));
    atlas->field_room = min_int(
        max_int(FIELD_BYTES / (int)sizeof(int) / map_cells(map), FEWEST_FIELDS), map_cells(map));
    atlas->fields = NEW(struct field, atlas->field_room);
    return atlas;
}

void atlas_free(struct atlas *atlas)
{
    if (!atlas)
        return;
    for (int i = 0; i < atlas->field_room; i++)
        free(atlas->fields[i].cost);
    free(atlas->fields);
    free(atlas->field_of);
    search_free(&atlas->reach);
    search_free(&atlas->route);
    free(atlas);
}

const int *atlas_field(struct atlas *atlas, struct cell goal)
{
    const struct map *map = atlas->map;
    const int index = map_index(map, goal);
    if (atlas->field_of[index])
        return atlas->fields[atlas->field_of[index] - 1].cost;

    /* The oldest makes room. */
    struct field *field = &atlas->fields[atlas->fields_made];
    atlas->field_of[index] = atlas->fields_made + 1;
    atlas->fields_made = (atlas->fields_made + 1) % atlas->field_room;
    if (field->cost)
        atlas->field_of[field->goal] = 0;
    else
        field->cost = NEW(int, map_cells(map));
    field->goal = index;

    const struct search *search = &atlas->route;
    search_flood(&atlas->route, goal, (struct overlay){0}, NO_LIMIT);
    for (int i = 0; i < map_cells(map); i++)
        field->cost[i] = search->nodes[i].stamp == search->stamp ? search->nodes[i].cost : NO_WAY;
    return field->cost;
}

bool atlas_leg_straight(const struct atlas *atlas, struct cell from, struct cell to,
                        struct overlay barred, struct leg *leg)
{
    const struct map *map = atlas->map;
    leg->count = 0;
    for (struct line line = line_between(from, to); line.steps_left > 0; from = line.at) {
        const enum direction way = line_advance(&line);
        if (!map_has_exit(map, from, way))
            return false;
        const int index = map_index(map, line.at);
        if (leg->count == LEG_MOST_STEPS)
            continue;
        if (line.steps_left > 0 &&
            (map->terrain[index] == TERRAIN_ROUGH || overlay_covers(barred, index)))
            return false;
        leg->step[leg->count++] = (uint8_t)way;
    }
    return true;
}

struct leg atlas_leg_alone(struct atlas *atlas, struct cell from, struct cell to,
                           struct overlay barred)
{
    struct leg leg;
    if (atlas_leg_straight(atlas, from, to, barred, &leg))
        return leg;
    struct search *route = &atlas->route;
    const bool found =
        (barred.mask && search_route(route, from, to, barred, DETOUR_CELLS) != NO_WAY) ||
        search_route(route, from, to, (struct overlay){0}, NO_LIMIT) != NO_WAY;
    leg.count = found ? search_steps(route, to, leg.step, LEG_MOST_STEPS) : 0;
    return leg;
}

struct leg atlas_leg_shared(struct atlas *atlas, struct cell from, struct cell to)
{
    const struct map *map = atlas->map;
    /* A field covers the whole map, which on a large one is too much for a goal near by. */
    if (map_cells(map) > LARGE_MAP && cell_within(from, to, NEAR_GOAL))
        return atlas_leg_alone(atlas, from, to, (struct overlay){0});
    struct leg leg;
    if (atlas_leg_straight(atlas, from, to, (struct overlay){0}, &leg))
        return leg;
    leg.count = 0;
    if (!map_joined(map, from, to))
        return leg;
    const int *field = atlas_field(atlas, to);
    while (leg.count < LEG_MOST_STEPS && !cell_same(from, to)) {
        /* Of the ways that are equally good, the one that heads most nearly for the goal. */
        static const int turns[] = {0, 1, -1, 2, -2, 3, -3, 4};
        const enum direction ahead = direction_towards(from, to);
        enum direction way = ahead;
        for (int i = 0; i < COUNT_OF(turns); i++) {
            way = direction_turned(ahead, turns[i]);
            if (map_has_exit(map, from, way) &&
                field[map_index(map, cell_step(from, way))] + map_step_cost(map, from, way) ==
                    field[map_index(map, from)])
                break;
        }
        leg.step[leg.count++] = (uint8_t)way;
        from = cell_step(from, way);
    }
    return leg;
}

struct cell leg_end(const struct leg *leg, struct cell from)
{
    for (int i = 0; i < leg->count; i++)
        from = cell_step(from, leg->step[i]);
    return from;
}

void leg_limit(struct leg *leg, const struct map *map, struct cell from, int budget)
{
    int count = 0;
    while (count < leg->count && (budget -= map_step_cost(map, from, leg->step[count])) >= 0)
        from = cell_step(from, leg->step[count++]);
    leg->count = count;
}
