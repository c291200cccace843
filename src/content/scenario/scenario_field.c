/* Reads a scenario's map, zones and vehicles, and references to cells and areas. */
#include <string.h>

#include "content/scenario/scenario_parts.h"

static size_t row_length(const char *row)
{
    size_t length = strcspn(row, "\n");
    while (length > 0 && (row[length - 1] == ' ' || row[length - 1] == '\t'))
        length--;
    return length;
}

static const char *next_row(const char *row)
{
    row += strcspn(row, "\n");
    return row + (*row == '\n');
}

static bool refuse_sign(struct terrains terrains, char sign, struct place place,
                        struct error *error)
{
    error_format(error, "unknown terrain '%c'; expected", sign >= ' ' && sign <= '~' ? sign : '?');
    for (int i = 0; i < terrains.count; i++)
        TEXT_APPEND(error->text, "%s %c (%s)", i > 0 && i == terrains.count - 1 ? " or" : "",
                    terrains.kinds[i].sign, terrains.kinds[i].name);
    return error_place(error, place);
}

static bool read_row(const struct scenario_reader *reader, const char *row, int y,
                     struct place place)
{
    struct map *map = &reader->scenario->setup.map;
    const int length = (int)row_length(row);
    for (int x = 0; x < length; x++, place.column++) {
        const int terrain = terrain_with_sign(map->terrains, row[x]);
        if (row[x] == '\t')
            return error_at(reader->error, place,
                            "there is a tab in the map; expected one sign for each cell");
        if (terrain < 0)
            return refuse_sign(map->terrains, row[x], place, reader->error);
        if (x < map->width)
            map->terrain[y * map->width + x] = (uint8_t)terrain;
    }
    return length == map->width ||
           error_at(reader->error, place,
                    "the map is ragged: this row has %d cells; expected %d, as the first has",
                    length, map->width);
}

/* Blank lines are skipped. */
static bool read_map(const struct scenario_reader *reader, const struct node *node)
{
    const char *text = "";
    if (!node_rows(node, &text, reader->error))
        return false;
    size_t width = 0;
    int height = 0;
    for (const char *row = text; *row; row = next_row(row)) {
        width = width ? width : row_length(row);
        height += row_length(row) > 0;
    }
    if (width > MAP_LONGEST_SIDE || height > MAP_LONGEST_SIDE)
        return error_at(reader->error, node->place, "the map is too large; the limit is %d by %d",
                        MAP_LONGEST_SIDE, MAP_LONGEST_SIDE);
    reader->scenario->setup.map =
        map_new(reader->arena, reader->scenario->armoury.terrains, (int)width, height);
    struct place place = node->place;
    for (int y = 0; *text; text = next_row(text), place.line++)
        if (row_length(text) > 0 && !read_row(reader, text, y++, place))
            return false;
    return true;
}

static bool read_size(const struct scenario_reader *reader, const struct node *node)
{
    int width = 0, height = 0;
    if (node->kind != NODE_LIST || node->count != 2)
        return node_expected(node, "[width, height]", reader->error);
    if (!node_int(&node->items[0], 1, MAP_LONGEST_SIDE, &width, reader->error) ||
        !node_int(&node->items[1], 1, MAP_LONGEST_SIDE, &height, reader->error))
        return false;
    reader->scenario->setup.map =
        map_new(reader->arena, reader->scenario->armoury.terrains, width, height);
    return true;
}

static struct area reflected(const struct map *map, struct area area)
{
    area.x = map->width - area.x - area.width;
    return area;
}

static bool read_area(const struct scenario_reader *reader, const struct node *node,
                      struct area *area)
{
    const struct map *map = &reader->scenario->setup.map;
    struct error *error = reader->error;
    *area = (struct area){0, 0, 1, 1};
    if (node->kind != NODE_LIST || (node->count != 2 && node->count != 4))
        return node_expected(node, "[x, y] or [x, y, width, height], counting from 0", error);
    int *const fields[] = {&area->x, &area->y, &area->width, &area->height};
    for (int i = 0; i < node->count; i++) {
        static const char *const names[] = {"x", "y", "the width", "the height"};
        const int size = i % 2 ? map->height : map->width;
        struct node item = node->items[i];
        item.name = names[i];
        if (!node_int(&item, i >= 2, i >= 2 ? size - *fields[i - 2] : size - 1, fields[i], error)) {
            TEXT_APPEND(error->text, ", on a map of %d by %d", map->width, map->height);
            return false;
        }
    }
    *area = reader->mirrored ? reflected(map, *area) : *area;
    return true;
}

bool scenario_read_cell(const struct scenario_reader *reader, const struct node *node,
                        struct cell *cell)
{
    struct area area;
    if (node->kind != NODE_LIST || node->count != 2)
        return node_expected(node, "[x, y], counting from 0", reader->error);
    if (!read_area(reader, node, &area))
        return false;
    *cell = (struct cell){area.x, area.y};
    return true;
}

int scenario_twin_zone(const struct scenario_reader *reader, int zone)
{
    const struct setup *setup = &reader->scenario->setup;
    const struct area wanted = reflected(&setup->map, setup->zones[zone].area);
    for (int i = 0; i < setup->zone_count; i++)
        if (area_same(setup->zones[(zone + i) % setup->zone_count].area, wanted))
            return (zone + i) % setup->zone_count;
    return -1;
}

bool scenario_read_place(const struct scenario_reader *reader, const struct node *node,
                         struct area *area, int *zone)
{
    const struct setup *setup = &reader->scenario->setup;
    *zone = -1;
    if (node->kind != NODE_TEXT)
        return read_area(reader, node, area);
    if (!node_choice(node, "zone", NAMES_IN(setup->zones, setup->zone_count), zone, reader->error))
        return false;
    *zone = reader->mirrored ? scenario_twin_zone(reader, *zone) : *zone;
    if (*zone < 0)
        return error_at(reader->error, node->place,
                        "the zone '%.*s' has no reflection; expected a zone opposite it, for the "
                        "mirrored side",
                        CLIP(node->text, 80));
    *area = setup->zones[*zone].area;
    return true;
}

bool scenario_check_passable(const struct scenario_reader *reader, const struct node *node,
                             const char *what, struct cell cell)
{
    const struct terrain *terrain = map_terrain(&reader->scenario->setup.map, cell);
    return terrain->passable ||
           error_at(reader->error, node->place,
                    "the %s%.*s at [%d, %d] is in %s; expected ground that it can stand on",
                    reader->mirrored ? "mirrored " : "", CLIP(what, 80), cell.x, cell.y,
                    terrain->about);
}

bool scenario_read_class(const struct scenario_reader *reader, const struct node *node,
                         bool vehicle, int *class)
{
    const struct armoury *armoury = &reader->scenario->armoury;
    if (!node_choice(node, "class", NAMES_IN(armoury->classes, armoury->class_count), class,
                     reader->error))
        return false;
    return !node || (armoury->classes[*class].seats > 0) == vehicle ||
           node_expected(node,
                         vehicle ? "a class of vehicle, which has seats"
                                 : "a class of unit; vehicles go under 'vehicles'",
                         reader->error);
}

bool scenario_read_shape(const struct scenario_reader *reader, const struct node *node,
                         const struct shape **shape)
{
    const struct armoury *armoury = &reader->scenario->armoury;
    int found = -1;
    if (!node_choice(node, "formation", NAMES_IN(armoury->shapes, armoury->shape_count), &found,
                     reader->error))
        return false;
    *shape = found < 0 ? *shape : &armoury->shapes[found];
    return true;
}

static bool read_ground(const struct scenario_reader *reader, struct node_list patches)
{
    enum { MOST_PATCHES = 1024 };
    const struct map *map = &reader->scenario->setup.map;
    const struct names names = NAMES_IN(map->terrains.kinds, map->terrains.count);
    if (patches.count > MOST_PATCHES)
        return error_at(reader->error, patches.items[0].place,
                        "too many patches of ground; the limit is %d", MOST_PATCHES);
    for (int i = 0; i < patches.count; i++) {
        const struct node *patch = &patches.items[i];
        struct area area;
        if (!node_has_only(patch, names, reader->error))
            return false;
        if (patch->count != 1)
            return node_expected(patch, "one terrain and its area, such as rough: [0, 0, 4, 2]",
                                 reader->error);
        if (!read_area(reader, &patch->items[0], &area))
            return false;
        for (int y = area.y; y < area.y + area.height; y++)
            memset(&map->terrain[y * map->width + area.x], names_find(names, patch->items[0].name),
                   (size_t)area.width);
    }
    return true;
}

static bool read_zones(struct scenario_reader *reader, const struct node *map)
{
    struct setup *setup = &reader->scenario->setup;
    setup->zones = reader->zones = ARENA_NEW(reader->arena, struct zone, MOST_ZONES);
    if (!node_is_map(map, reader->error))
        return false;
    if (map && map->count > MOST_ZONES)
        return error_at(reader->error, map->place, "too many zones; the limit is %d", MOST_ZONES);
    for (int i = 0; map && i < map->count; i++) {
        struct zone *zone = &reader->zones[setup->zone_count++];
        zone->name = map->items[i].name;
        if (strpbrk(zone->name, " <>=!"))
            return error_at(
                reader->error, map->items[i].key_place,
                "conditions could not name the zone '%.*s'; expected one word, such as old_depot",
                CLIP(zone->name, 80));
        if (!read_area(reader, &map->items[i], &zone->area))
            return false;
    }
    return true;
}

static bool read_vehicles(const struct scenario_reader *reader, struct node_list list)
{
    static const char *const keys[] = {"class", "at"};
    struct setup *setup = &reader->scenario->setup;
    struct error *error = reader->error;
    if (list.count > MOST_VEHICLES)
        return error_at(error, list.items[0].place, "too many vehicles; the limit is %d",
                        MOST_VEHICLES);
    struct placement *vehicles = ARENA_NEW(reader->arena, struct placement, list.count);
    setup->vehicles = vehicles;
    setup->vehicle_count = list.count;
    for (int i = 0; i < list.count; i++) {
        const struct node *node = &list.items[i];
        if (!node_has_only(node, NAMES(keys), error) || !node_need(node, "class", error) ||
            !node_need(node, "at", error) ||
            !scenario_read_class(reader, node_get(node, "class"), true, &vehicles[i].class) ||
            !scenario_read_cell(reader, node_get(node, "at"), &vehicles[i].at) ||
            !scenario_check_passable(reader, node, setup->classes[vehicles[i].class].name,
                                     vehicles[i].at))
            return false;
        for (int other = 0; other < i; other++)
            if (cell_same(vehicles[other].at, vehicles[i].at))
                return error_at(error, node->place,
                                "two vehicles share a cell; expected one on each");
    }
    return true;
}

bool scenario_read_field(struct scenario_reader *reader, const struct node *root)
{
    const struct node *map = node_get(root, "map"), *size = node_get(root, "size");
    if (!map == !size)
        return error_at(reader->error, root->place,
                        "this scenario has %s; expected either 'map' or 'size'",
                        map ? "two battlefields" : "no battlefield");
    if (!(map ? read_map(reader, map) : read_size(reader, size)) ||
        !read_ground(reader, node_as_list(node_get(root, "ground"))))
        return false;
    map_finish(&reader->scenario->setup.map);
    return read_zones(reader, node_get(root, "zones")) &&
           read_vehicles(reader, node_as_list(node_get(root, "vehicles")));
}
