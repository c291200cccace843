#include "army/commander/allocator.h"

#include <string.h>

enum { CROSSING_COST = 3 * STEP, STAY_BONUS = 4 * STEP, ENEMY_DISTANCE_DIVISOR = 4 };

/* A straight route that a squad has been sent on (change 1), or taken off (change -1). */
struct route {
    struct cell from, to;
    int change;
};

/* The cached cost of a task to a squad, which is needed again after each placement. */
struct estimate {
    bool is_known;
    struct cell to;
    int travel;
    int crossings, routes_counted;
};

struct allocator {
    struct task_tree *tree;
    const struct squad_task *tasks;
    int squad_count;
    int *task_of;
    int load[MOST_SQUAD_TASKS];
    bool has_leader[MOST_SQUAD_TASKS];
    struct estimate *estimates; /* by squad, and then by task */
    struct route *routes;
    int route_count, route_room;
};

/* Returns the first part of the filter that the squad fails, or REASON_NONE. */
static enum reason_kind check_filter(const struct task_tree *tree, const struct squad *squad,
                                     struct filter filter)
{
    const struct view *view = tree->intel->view;
    bool has_class = filter.class == ANY, mounted = false;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = squad_unit(squad, i);
        has_class = has_class || class_stock(unit->class) == &view->setup->classes[filter.class];
        mounted = mounted || unit->vehicle != NOBODY;
    }
    if (!has_class)
        return REASON_CLASS;
    if (filter.mounted != ANY && filter.mounted != mounted)
        return REASON_MOUNT;
    return filter.leader != ANY && filter.leader != squad_has_leader(squad) ? REASON_LEADER
                                                                            : REASON_NONE;
}

static struct reason why_unfit(const struct allocator *allocator, const struct squad *squad,
                               int number)
{
    const struct squad_task *task = &allocator->tasks[number];
    if (!task_tree_is_active(allocator->tree, number))
        return allocator->tree->tasks[number].shut;
    const int room = task->capacity - allocator->load[number];
    if (squad->formation.count > room)
        return (struct reason){REASON_NO_ROOM, room};
    const enum reason_kind failed = check_filter(allocator->tree, squad, task->filter);
    if (failed != REASON_NONE)
        return (struct reason){.kind = failed};
    if (task->led && !allocator->has_leader[number] && !squad_has_leader(squad))
        return (struct reason){.kind = REASON_UNLED};
    bool has_use = task->has_order;
    for (int child = number + 1; !has_use && child < task->end; child = allocator->tasks[child].end)
        has_use = why_unfit(allocator, squad, child).kind == REASON_NONE;
    return (struct reason){.kind = has_use ? REASON_NONE : REASON_NO_CHILD};
}

/* Returns the cell that an order would first send a squad to. */
static struct cell destination(const struct task_tree *tree, const struct squad *squad,
                               const struct order *order)
{
    const struct view *view = tree->intel->view;
    if (order->vehicle != NOBODY)
        return view->vehicles[order->vehicle].at;
    if (order->place.width > 0)
        return intel_centre(tree->intel, order->place);
    if (order->kind == ORDER_FOLLOW && intel_captain(tree->intel))
        return intel_captain(tree->intel)->at;
    return squad->foe != NOBODY ? view->units[squad->foe].at : tree->intel->enemy_home;
}

/* A place is every squad's destination, round after round; where a unit stands is not. */
static int travel(const struct task_tree *tree, struct cell from, struct cell to, bool is_place)
{
    const struct map *map = tree->intel->view->map;
    to = map_nearest_joined(map, intel_orientation(tree->intel), from, to);
    return cell_same(map_walk_straight(map, from, to), to)
               ? cell_distance(from, to)
               : pathfinder_cost(tree->intel->pathfinder, from, to, is_place);
}

/* Which side of the line from a to b a cell is on: 1, -1, or 0 if on it. */
static int side_of_line(struct cell a, struct cell b, struct cell cell)
{
    const int cross = (b.x - a.x) * (cell.y - a.y) - (b.y - a.y) * (cell.x - a.x);
    return (cross > 0) - (cross < 0);
}

/* Returns the estimate, after counting crossings with any routes added since the last call. */
static const struct estimate *estimate_for(const struct allocator *allocator,
                                           const struct squad *squad, int number)
{
    struct task_tree *tree = allocator->tree;
    struct estimate *estimate =
        &allocator->estimates[squad->number * tree->tree_spec->task_count + number];
    const struct cell from = squad->middle;
    if (!estimate->is_known) {
        const struct order *order = &allocator->tasks[number].order;
        const struct cell to = destination(tree, squad, order);
        *estimate =
            (struct estimate){true, to, .travel = travel(tree, from, to, order->place.width > 0)};
    }
    for (; estimate->routes_counted < allocator->route_count; tree->work++) {
        const struct route *route = &allocator->routes[estimate->routes_counted++];
        if (side_of_line(from, estimate->to, route->from) *
                    side_of_line(from, estimate->to, route->to) <
                0 &&
            side_of_line(route->from, route->to, from) *
                    side_of_line(route->from, route->to, estimate->to) <
                0)
            estimate->crossings += route->change;
    }
    return estimate;
}

static void record_route(struct allocator *allocator, const struct squad *squad, int task,
                         int change)
{
    if (task == ROOT_TASK || !allocator->tasks[task].has_order)
        return;
    GROW(allocator->routes, allocator->route_count, allocator->route_room);
    allocator->routes[allocator->route_count++] = (struct route){
        squad->middle, destination(allocator->tree, squad, &allocator->tasks[task].order), change};
}

static void move_squad(struct allocator *allocator, int number, int task)
{
    record_route(allocator, &allocator->tree->squads[number], allocator->task_of[number], -1);
    record_route(allocator, &allocator->tree->squads[number], task, 1);
    allocator->task_of[number] = task;
}

/* The cost is travel, plus penalties for crossing other squads' routes and for ending far from the
 * enemy, less a bonus for keeping the present task. A parent costs as its cheapest child. */
static int cost_of(const struct allocator *allocator, const struct squad *squad, int number)
{
    const struct task_tree *tree = allocator->tree;
    const struct squad_task *task = &allocator->tasks[number];
    int cost = INT_MAX;
    for (int child = number + 1; child < task->end; child = allocator->tasks[child].end)
        if (why_unfit(allocator, squad, child).kind == REASON_NONE)
            cost = min_int(cost, cost_of(allocator, squad, child));
    if (cost < INT_MAX)
        return cost;

    if (task->order.vehicle != NOBODY && squad_crews(squad, task->order.vehicle))
        return -2 * STAY_BONUS;
    const struct estimate *estimate = estimate_for(allocator, squad, number);
    cost = estimate->travel + CROSSING_COST * estimate->crossings;
    if (squad->foe != NOBODY)
        cost += cell_distance(estimate->to, tree->intel->view->units[squad->foe].at) /
                ENEMY_DISTANCE_DIVISOR;
    return tree->task_of[squad->number] == number ? cost * 3 / 4 - STAY_BONUS : cost;
}

/* Returns the cost of a task to a squad, or INT_MAX if it does not fit. Also records the reason;
 * the last try of each task is the one that decided it, so that is the reason that remains. */
static int try_task(const struct allocator *allocator, const struct squad *squad, int number)
{
    struct reason *reason = &task_tree_reasons(allocator->tree, squad->number)[number];
    *reason = why_unfit(allocator, squad, number);
    if (reason->kind == REASON_NONE)
        *reason = (struct reason){REASON_COSTLIER, cost_of(allocator, squad, number)};
    for (int child = number + 1;
         reason->kind == REASON_NO_CHILD && child < allocator->tasks[number].end;
         child = allocator->tasks[child].end)
        try_task(allocator, squad, child);
    return reason->kind == REASON_COSTLIER ? reason->figure : INT_MAX;
}

/* Moves the cheapest squad that fits from a task to a child of this priority. False if none. */
static bool place_one(struct allocator *allocator, int parent, int priority)
{
    int least = INT_MAX, best_squad = NOBODY, best_task = NO_TASK;
    for (int child = parent + 1; child < allocator->tasks[parent].end;
         child = allocator->tasks[child].end) {
        for (int i = 0; allocator->tasks[child].priority == priority && i < allocator->squad_count;
             i++) {
            const int cost = allocator->task_of[i] == parent
                                 ? try_task(allocator, &allocator->tree->squads[i], child)
                                 : INT_MAX;
            if (cost < least) {
                least = cost;
                best_squad = i;
                best_task = child;
            }
        }
    }
    if (best_squad == NOBODY)
        return false;
    const struct squad *squad = &allocator->tree->squads[best_squad];
    move_squad(allocator, best_squad, best_task);
    task_tree_reasons(allocator->tree, best_squad)[best_task].kind = REASON_TAKEN;
    allocator->load[best_task] += squad->formation.count;
    allocator->has_leader[best_task] |= squad_has_leader(squad);
    return true;
}

/* The highest priority below `limit` among a task's children, or -1. */
static int next_priority(const struct squad_task *tasks, int parent, int limit)
{
    int highest = -1;
    for (int child = parent + 1; child < tasks[parent].end; child = tasks[child].end)
        if (tasks[child].priority < limit)
            highest = max_int(highest, tasks[child].priority);
    return highest;
}

static void send_back(struct allocator *allocator, int task)
{
    for (int i = 0; i < allocator->squad_count; i++) {
        if (allocator->task_of[i] == task) {
            move_squad(allocator, i, allocator->tasks[task].parent);
            task_tree_reasons(allocator->tree, i)[task].kind = REASON_NO_CHILD;
        }
    }
}

static void fill(struct allocator *allocator, int parent)
{
    const struct squad_task *tasks = allocator->tasks;
    for (int priority = INT_MAX; (priority = next_priority(tasks, parent, priority)) >= 0;) {
        while (place_one(allocator, parent, priority))
            continue;
        for (int child = parent + 1; child < tasks[parent].end; child = tasks[child].end) {
            if (tasks[child].priority != priority)
                continue;
            fill(allocator, child);
            if (!tasks[child].has_order)
                send_back(allocator, child);
        }
    }
}

void allocate_squads(struct task_tree *tree, int *task_of)
{
    const struct tree_spec *tree_spec = tree->tree_spec;
    struct allocator allocator = {
        .tree = tree,
        .tasks = tree_spec->tasks,
        .squad_count = tree_spec->squad_count,
        .task_of = task_of,
        .estimates = NEW(struct estimate, tree_spec->squad_count * tree_spec->task_count)};
    for (int i = 0; i < tree_spec->squad_count; i++) {
        const struct squad *squad = &tree->squads[i];
        task_of[i] = squad->formation.count > 0 && !squad_is_broken(squad) ? ROOT_TASK : NO_TASK;
    }
    tree->given_round = tree->intel->view->round;
    memset(tree->reasons, 0,
           sizeof *tree->reasons * (size_t)(tree_spec->squad_count * tree_spec->task_count));
    fill(&allocator, ROOT_TASK);
    free(allocator.estimates);
    free(allocator.routes);
}
