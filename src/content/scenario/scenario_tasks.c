/* A side's phases and task tree. */
#include "army/commander/commander_facts.h"
#include "content/brain/htn_file.h"
#include "content/scenario/scenario_parts.h"

enum { USUAL_PRIORITY = 50, HIGHEST_PRIORITY = 100 };

struct tree_reader {
    const struct scenario_reader *reader;
    const struct vocabulary *vocabulary;
    struct tree_spec *tree_spec;
    struct squad_task *tasks;
};

static bool read_choice_or_any(const struct node *node, int *value, struct error *error)
{
    bool flag = false;
    const bool ok = node_bool(node, &flag, error);
    *value = node ? flag : ANY;
    return ok;
}

static bool read_filter(const struct scenario_reader *reader, const struct node *node,
                        struct filter *filter)
{
    static const char *const keys[] = {"class", "mounted", "leader"};
    filter->class = ANY;
    return node_has_only(node, NAMES(keys), reader->error) &&
           scenario_read_class(reader, node_get(node, "class"), false, &filter->class) &&
           read_choice_or_any(node_get(node, "mounted"), &filter->mounted, reader->error) &&
           read_choice_or_any(node_get(node, "leader"), &filter->leader, reader->error);
}

static bool read_parameters(const struct scenario_reader *reader, const struct node *node,
                            struct order *order)
{
    return node_choice_set(node_get(node, "forbid"), "thing to forbid", NAMES(ban_names),
                           &order->bans, reader->error) &&
           node_int(node_get(node, "aggression"), 0, MOST_AGGRESSION, &order->aggression,
                    reader->error) &&
           scenario_read_shape(reader, node_get(node, "formation"), &order->shape);
}

/* A vehicle is named by where it starts. */
static bool read_vehicle(const struct scenario_reader *reader, const struct node *task,
                         struct order *order)
{
    const struct setup *setup = &reader->scenario->setup;
    const struct node *node = node_need(task, "vehicle", reader->error);
    struct area area;
    int zone;
    if (!node || !scenario_read_place(reader, node, &area, &zone))
        return false;
    for (order->vehicle = 0; order->vehicle < setup->vehicle_count; order->vehicle++)
        if (area_holds(area, setup->vehicles[order->vehicle].at))
            return true;
    return error_at(reader->error, node->place,
                    "no vehicle starts at [%d, %d]; expected the place of one under 'vehicles'",
                    area.x, area.y);
}

static bool read_order(const struct scenario_reader *reader, const struct node *node,
                       struct squad_task *task)
{
    static const char *const only_with_order[] = {"at", "target", "vehicle"};
    const struct node *at = node_get(node, "at");
    struct order *order = &task->order;
    struct error *error = reader->error;
    int kind = ORDER_ATTACK;
    task->has_order = node_get(node, "order");
    for (int i = 0; i < COUNT_OF(only_with_order); i++)
        if (node_get(node, only_with_order[i]) && !node_need(node, "order", error))
            return false;
    if (!node_choice(node_get(node, "order"), "order", NAMES(order_names), &kind, error) ||
        (at && !scenario_read_place(reader, at, &order->place, &order->zone)) ||
        !scenario_read_class(reader, node_get(node, "target"), false, &order->quarry_class))
        return false;
    order->kind = (enum order_kind)kind;

    const bool needs_place =
        kind == ORDER_MOVE || kind == ORDER_CAPTURE || kind == ORDER_PATROL || kind == ORDER_FETCH;
    if (needs_place && !node_need(node, "at", error))
        return false;
    if (kind == ORDER_CAPTURE && order->zone < 0)
        return node_expected(at, "the name of a zone, since only zones can be captured", error);
    return (kind != ORDER_MAN && kind != ORDER_FETCH) || read_vehicle(reader, node, order);
}

static bool read_children(const struct tree_reader *tree, const struct node *node, int parent);

static bool read_task(const struct tree_reader *tree, const struct node *node, int parent)
{
    static const char *const keys[] = {
        "name",  "priority",   "when",         "capacity",   "needs",     "order",
        "at",    "target",     "vehicle",      "aggression", "formation", "forbid",
        "latch", "single_use", "exhausted_by", "led",        "tasks"};
    static const char *const latches[] = {"none", "on", "off"};
    const struct scenario_reader *reader = tree->reader;
    struct error *error = reader->error;
    if (tree->tree_spec->task_count == MOST_SQUAD_TASKS)
        return error_at(error, node->place, "too many tasks; the limit for a side is %d",
                        MOST_SQUAD_TASKS - 1);

    const int number = tree->tree_spec->task_count++;
    const struct order *inherited = &tree->tasks[parent].order;
    struct squad_task *task = &tree->tasks[number];
    *task = (struct squad_task){.parent = parent,
                                .depth = tree->tasks[parent].depth + 1,
                                .priority = USUAL_PRIORITY,
                                .capacity = MOST_UNITS,
                                .order = order_of(ORDER_ATTACK, (struct area){0})};
    task->order.aggression = inherited->aggression;
    task->order.bans = inherited->bans;
    task->order.shape = inherited->shape;
    int latch = LATCH_NONE;
    if (!node_has_only(node, NAMES(keys), error) || !node_need(node, "name", error) ||
        !node_text(node_get(node, "name"), &task->name, error) ||
        !node_int(node_get(node, "priority"), 0, HIGHEST_PRIORITY, &task->priority, error) ||
        !conditions_read(reader->arena, node_get(node, "when"), tree->vocabulary, &task->when,
                         error) ||
        !node_int(node_get(node, "capacity"), 1, MOST_UNITS, &task->capacity, error) ||
        !read_filter(reader, node_get(node, "needs"), &task->filter) ||
        !read_parameters(reader, node, &task->order) || !read_order(reader, node, task) ||
        !node_choice(node_get(node, "latch"), "latch", NAMES(latches), &latch, error) ||
        !node_bool(node_get(node, "single_use"), &task->single_use, error) ||
        !node_int(node_get(node, "exhausted_by"), 1, MOST_UNITS, &task->exhausted_by, error) ||
        !node_bool(node_get(node, "led"), &task->led, error) || !read_children(tree, node, number))
        return false;
    task->latch = (enum latch)latch;
    return task->has_order || task->end > number + 1 ||
           error_at(error, node->place,
                    "the task '%.*s' has nothing to do; expected 'order' or 'tasks'",
                    CLIP(task->name, 80));
}

static bool read_children(const struct tree_reader *tree, const struct node *node, int parent)
{
    const struct node_list list = node_as_list(node_get(node, "tasks"));
    for (int i = 0; i < list.count; i++)
        if (!read_task(tree, &list.items[i], parent))
            return false;
    tree->tasks[parent].end = tree->tree_spec->task_count;
    return true;
}

/* For a mirrored side, a zone's name means the zone's reflection. */
static const struct vocabulary *vocabulary_for(const struct scenario_reader *reader,
                                               const struct tree_spec *tree_spec)
{
    const struct setup *setup = &reader->scenario->setup;
    const char *zones[MOST_ZONES];
    for (int i = 0; i < setup->zone_count; i++) {
        const int twin = reader->mirrored ? scenario_twin_zone(reader, i) : -1;
        zones[i] = setup->zones[twin < 0 ? i : twin].name;
    }
    return commander_vocabulary(reader->arena,
                                (struct names){zones, setup->zone_count, sizeof *zones},
                                NAMES_IN(tree_spec->phases, tree_spec->phase_count));
}

bool scenario_read_tasks(const struct scenario_reader *reader, const struct node *node, int side)
{
    struct tree_spec *tree_spec = &reader->scenario->tree_spec[side];
    const struct node *map = node_get(node, "phases");
    if (!node_is_map(map, reader->error))
        return false;
    tree_spec->phase_count = 1 + (map ? map->count : 0);
    if (map && tree_spec->phase_count > MOST_PHASES)
        return error_at(reader->error, map->place, "too many phases; the limit is %d",
                        MOST_PHASES - 1);
    struct phase *phases = ARENA_NEW(reader->arena, struct phase, tree_spec->phase_count);
    tree_spec->phases = phases;
    phases[0].name = "opening";
    for (int i = 0; map && i < map->count; i++)
        phases[i + 1].name = map->items[i].name;

    const struct tree_reader tree = {reader, vocabulary_for(reader, tree_spec), tree_spec,
                                     ARENA_NEW(reader->arena, struct squad_task, MOST_SQUAD_TASKS)};
    for (int i = 0; map && i < map->count; i++)
        if (!conditions_read(reader->arena, &map->items[i], tree.vocabulary, &phases[i + 1].when,
                             reader->error))
            return false;
    tree.tasks[0] = (struct squad_task){.name = "fight",
                                        .capacity = MOST_UNITS,
                                        .filter = {ANY, ANY, ANY},
                                        .has_order = true,
                                        .order = order_of(ORDER_ATTACK, (struct area){0})};
    tree_spec->tasks = tree.tasks;
    tree_spec->task_count = 1;
    return read_children(&tree, node, 0);
}
