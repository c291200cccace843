/* A side's squads, and where each unit starts. */
#include "content/scenario/scenario_parts.h"

enum { LATEST_ARRIVAL = 10000, SEARCH_RADIUS = 24 };

struct squad_reader {
    struct scenario_reader *reader;
    const struct node *node;
    struct squad_setup *squad;
    int side, arrives;
    bool placed[SQUAD_MOST_MEMBERS]; /* those that have been given a cell */
};

static bool is_vacant(const void *context, struct cell cell)
{
    const struct squad_reader *draft = context;
    const struct map *map = &draft->reader->scenario->setup.map;
    return draft->reader->taken_until[map_index(map, cell)] != draft->arrives &&
           map_joined(map, cell, draft->squad->anchor);
}

static bool add_unit(const struct squad_reader *draft, const struct node *node, int class,
                     struct cell at)
{
    struct scenario_reader *reader = draft->reader;
    struct setup *setup = &reader->scenario->setup;
    if (setup->unit_count == MOST_UNITS)
        return error_at(reader->error, node->place,
                        "too many units; the limit for a battle is 20,000");
    if (draft->squad->count == SQUAD_MOST_MEMBERS)
        return error_at(reader->error, node->place, "too many units; the limit for a squad is %d",
                        SQUAD_MOST_MEMBERS);
    setup->units = GROW(reader->units, setup->unit_count, reader->unit_room);
    reader->units[setup->unit_count++] =
        (struct placement){class, draft->side, at, draft->squad->facing, .arrives = draft->arrives};
    draft->squad->count++;
    return true;
}

static void take_cell(const struct squad_reader *draft, struct cell cell)
{
    draft->reader->taken_until[map_index(&draft->reader->scenario->setup.map, cell)] =
        draft->arrives;
}

static bool read_own_cell(struct squad_reader *draft, const struct node *node,
                          struct placement *unit)
{
    const struct scenario_reader *reader = draft->reader;
    const struct setup *setup = &reader->scenario->setup;
    if (!node_need(node, "at", reader->error) ||
        !scenario_read_cell(reader, node_get(node, "at"), &unit->at) ||
        !scenario_check_passable(reader, node, setup->classes[unit->class].name, unit->at))
        return false;
    if (reader->taken_until[map_index(&setup->map, unit->at)] == draft->arrives)
        return error_at(reader->error, node->place,
                        "another unit is at [%d, %d]; expected one on each cell", unit->at.x,
                        unit->at.y);
    take_cell(draft, unit->at);
    draft->placed[draft->squad->count - 1] = true;
    return true;
}

/* Reads units such as {class: archer, at: [x, y]}. `at` is optional if the squad has one. */
static bool read_listed(struct squad_reader *draft, struct node_list list)
{
    static const char *const keys[] = {"class", "at", "name", "title", "own", "charge", "wounds"};
    struct scenario_reader *reader = draft->reader;
    const bool has_anchor = node_get(draft->node, "at");
    for (int i = 0; i < list.count; i++) {
        const struct node *node = &list.items[i];
        int class = 0;
        if (!node_has_only(node, NAMES(keys), reader->error) ||
            !node_need(node, "class", reader->error) ||
            !scenario_read_class(reader, node_get(node, "class"), false, &class) ||
            !add_unit(draft, node, class, draft->squad->anchor))
            return false;
        struct placement *unit = &reader->units[draft->squad->first + i];
        if (!scenario_read_individual(reader, node, unit) ||
            ((!has_anchor || node_get(node, "at")) && !read_own_cell(draft, node, unit)))
            return false;
        draft->squad->anchor = i == 0 && !has_anchor ? unit->at : draft->squad->anchor;
    }
    return true;
}

/* Returns the search order for a unit whose slot is taken. It turns with the squad's facing. */
static struct orientation orientation_of(const struct squad_reader *draft)
{
    const enum direction facing = draft->squad->facing;
    const bool mirrored = draft->reader->mirrored;
    const bool turned = facing == SOUTH || facing == (mirrored ? EAST : WEST);
    return draft->reader->edition == EDITION_FORMAT_1
               ? UNFLIPPED
               : (struct orientation){turned != mirrored, turned};
}

/* Gives a cell to each unit that has none. The foremost slots go to the front role, and so on. */
static bool place_in_formation(const struct squad_reader *draft)
{
    const struct setup *setup = &draft->reader->scenario->setup;
    const struct squad_setup *squad = draft->squad;
    struct placement *units = &draft->reader->units[squad->first];
    struct cell offsets[SQUAD_MOST_MEMBERS];
    int rear = 0, left = 0;
    for (int i = 0; i < squad->count; i++) {
        left += !draft->placed[i];
        rear += !draft->placed[i] && setup->classes[units[i].class].role == ROLE_REAR;
    }
    if (left == 0)
        return true;
    shape_lay_out(squad->shape, left, rear, offsets);

    for (enum role role = ROLE_FRONT; role <= ROLE_REAR; role++) {
        for (int i = 0; i < squad->count; i++) {
            if (draft->placed[i] || setup->classes[units[i].class].role != role)
                continue;
            int foremost = 0;
            for (int slot = 1; slot < left; slot++)
                foremost = offsets[slot].y < offsets[foremost].y ? slot : foremost;
            struct cell offset = offsets[foremost];
            offsets[foremost] = offsets[--left];
            offset.x = draft->reader->mirrored ? -offset.x : offset.x;
            const struct cell slot = map_walk_straight(
                &setup->map, squad->anchor, shape_cell(squad->anchor, squad->facing, offset));
            if (!map_find_near(&setup->map, orientation_of(draft), slot, SEARCH_RADIUS,
                               (struct cell_test){is_vacant, draft}, &units[i].at))
                return error_at(
                    draft->reader->error, draft->node->place,
                    "this squad does not fit; expected room for %d units about [%d, %d]",
                    squad->count, squad->anchor.x, squad->anchor.y);
            take_cell(draft, units[i].at);
        }
    }
    return true;
}

/* Reads units given as counts, such as {guardian: 2, archer: 3}. */
static bool read_counted(const struct squad_reader *draft, const struct node *map)
{
    struct scenario_reader *reader = draft->reader;
    if (!node_need(draft->node, "at", reader->error))
        return false;
    for (int i = 0; i < map->count; i++) {
        const struct node *item = &map->items[i];
        const struct node name = {.kind = NODE_TEXT, .place = item->key_place, .text = item->name};
        int class = 0, count = 0;
        if (!scenario_read_class(reader, &name, false, &class) ||
            !node_int(item, 0, SQUAD_MOST_MEMBERS, &count, reader->error))
            return false;
        while (count-- > 0)
            if (!add_unit(draft, item, class, draft->squad->anchor))
                return false;
    }
    return true;
}

static bool read_squad(struct squad_reader *draft, int copy, struct cell step)
{
    static const char *const facings[] = {"north", "east", "south", "west"};
    struct scenario_reader *reader = draft->reader;
    struct squad_setup *squad = draft->squad;
    const struct node *node = draft->node, *at = node_get(node, "at"),
                      *units = node_need(node, "units", reader->error);
    int facing = (draft->side == 1 && !reader->mirrored ? WEST : EAST) / 2;
    *squad = (struct squad_setup){.shape = reader->scenario->armoury.shapes,
                                  .first = reader->scenario->setup.unit_count};
    if (!units || !node_need(node, "name", reader->error) ||
        !node_text(node_get(node, "name"), &squad->name, reader->error) ||
        !scenario_read_shape(reader, node_get(node, "formation"), &squad->shape) ||
        !node_choice(node_get(node, "facing"), "facing", NAMES(facings), &facing, reader->error) ||
        !node_int(node_get(node, "arrives"), 1, LATEST_ARRIVAL, &draft->arrives, reader->error) ||
        (at && !scenario_read_cell(reader, at, &squad->anchor)))
        return false;
    squad->facing = direction_turned(NORTH, reader->mirrored ? -2 * facing : 2 * facing);
    squad->anchor.x += copy * (reader->mirrored ? -step.x : step.x);
    squad->anchor.y += copy * step.y;
    if (node_get(node, "copies"))
        squad->name = arena_format(reader->arena, "%s %d", squad->name, copy + 1);
    if ((at && !scenario_check_passable(reader, at, "squad", squad->anchor)) ||
        !(units->kind == NODE_MAP ? read_counted(draft, units)
                                  : read_listed(draft, node_as_list(units))))
        return false;
    return squad->count > 0
               ? place_in_formation(draft)
               : node_expected(units, "some units, such as {soldier: 4}", reader->error);
}

static bool read_step(const struct node *node, struct cell *step, struct error *error)
{
    if (node && (node->kind != NODE_LIST || node->count != 2))
        return node_expected(node, "[across, down]", error);
    return !node ||
           (node_int(&node->items[0], -MAP_LONGEST_SIDE, MAP_LONGEST_SIDE, &step->x, error) &&
            node_int(&node->items[1], -MAP_LONGEST_SIDE, MAP_LONGEST_SIDE, &step->y, error));
}

/* Returns the anchor nearest to the mean of all. Rounding the mean would bias it north-west. */
static struct cell home_of(const struct squad_setup *squads, int count)
{
    struct cell sum = {0, 0}, home = squads[0].anchor;
    for (int i = 0; i < count; i++)
        sum = (struct cell){sum.x + squads[i].anchor.x, sum.y + squads[i].anchor.y};
    for (int i = 0, least = INT_MAX; i < count; i++) {
        const struct cell at = squads[i].anchor;
        const int distance = cell_distance((struct cell){at.x * count, at.y * count}, sum);
        if (distance < least) {
            least = distance;
            home = at;
        }
    }
    return home;
}

bool scenario_read_squads(struct scenario_reader *reader, const struct node *list_node, int side)
{
    static const char *const keys[] = {"name",   "at",      "units",  "formation",
                                       "facing", "arrives", "copies", "step"};
    const struct node_list list = node_as_list(list_node);
    struct tree_spec *tree_spec = &reader->scenario->tree_spec[side];
    struct squad_setup *squads = ARENA_NEW(reader->arena, struct squad_setup, MOST_SQUADS);
    tree_spec->squads = squads;
    if (list.count == 0)
        return node_expected(list_node, "a list of squads", reader->error);
    for (int i = 0; i < list.count; i++) {
        const struct node *node = &list.items[i];
        struct cell step = {0, 0};
        int copies = 1;
        if (!node_has_only(node, NAMES(keys), reader->error) ||
            !node_int(node_get(node, "copies"), 1, MOST_SQUADS, &copies, reader->error) ||
            !read_step(node_get(node, "step"), &step, reader->error))
            return false;
        for (int copy = 0; copy < copies; copy++) {
            if (tree_spec->squad_count == MOST_SQUADS)
                return error_at(reader->error, node->place,
                                "too many squads; the limit for a side is %d", MOST_SQUADS);
            if (!read_squad(&(struct squad_reader){reader, node, &squads[tree_spec->squad_count++],
                                                   side, .arrives = 1},
                            copy, step))
                return false;
        }
    }
    tree_spec->home = home_of(squads, tree_spec->squad_count);
    return true;
}
