#include "army/commander/trickle.h"

#include <string.h>

enum { CROSSING_COST = 3 * STEP, LOYALTY = 4 * STEP, FIGHT_SHARE = 4 };

struct trickle {
    const struct task_tree *tree;
    const struct squad_task *tasks;
    int squad_count;
    int *task_of;
    int load[MOST_SQUAD_TASKS];
    bool has_leader[MOST_SQUAD_TASKS];
};

static enum reason_kind filtered(const struct task_tree *tree, const struct squad *squad,
                                 struct filter filter)
{
    const struct view *view = tree->intel->view;
    bool has_class = filter.class == ANY, mounted = false;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = &view->units[squad->formation.slots[i].unit];
        has_class = has_class || unit->class == &view->setup->classes[filter.class];
        mounted = mounted || unit->vehicle != NOBODY;
    }
    if (!has_class)
        return REASON_CLASS;
    if (filter.mounted != ANY && filter.mounted != mounted)
        return REASON_MOUNT;
    return filter.leader != ANY && filter.leader != squad_has_leader(squad) ? REASON_LEADER
                                                                            : REASON_NONE;
}

static struct reason misfit(const struct trickle *trickle, const struct squad *squad, int number)
{
    const struct squad_task *task = &trickle->tasks[number];
    if (!task_tree_is_active(trickle->tree, number))
        return trickle->tree->tasks[number].shut;
    const int room = task->capacity - trickle->load[number];
    if (squad->formation.count > room)
        return (struct reason){REASON_NO_ROOM, room};
    const enum reason_kind lack = filtered(trickle->tree, squad, task->filter);
    if (lack != REASON_NONE)
        return (struct reason){.kind = lack};
    if (task->led && !trickle->has_leader[number] && !squad_has_leader(squad))
        return (struct reason){.kind = REASON_UNLED};
    bool has_use = task->has_order;
    for (int child = number + 1; !has_use && child < task->end; child = trickle->tasks[child].end)
        has_use = misfit(trickle, squad, child).kind == REASON_NONE;
    return (struct reason){.kind = has_use ? REASON_NONE : REASON_NO_CHILD};
}

/* Where an order would take a squad first. */
static struct cell destination(const struct task_tree *tree, const struct squad *squad,
                               const struct order *order)
{
    const struct view *view = tree->intel->view;
    if (order->vehicle != NOBODY)
        return view->vehicles[order->vehicle].at;
    if (order->place.width > 0)
        return area_centre(order->place);
    if (order->kind == ORDER_FOLLOW && intel_captain(tree->intel))
        return intel_captain(tree->intel)->at;
    return squad->foe != NOBODY ? view->units[squad->foe].at : tree->intel->enemy_home;
}

static int travel(const struct task_tree *tree, struct cell from, struct cell to)
{
    const struct map *map = tree->intel->view->map;
    to = map_nearest_joined(map, from, to);
    return cell_same(map_walk_straight(map, from, to), to)
               ? cell_distance(from, to)
               : pathfinder_field(tree->intel->pathfinder, to)[map_index(map, from)];
}

/* Which side of the line from a to b a cell is on: 1, -1, or 0 if on it. */
static int hand(struct cell a, struct cell b, struct cell cell)
{
    const int cross = (b.x - a.x) * (cell.y - a.y) - (b.y - a.y) * (cell.x - a.x);
    return (cross > 0) - (cross < 0);
}

static int crossings(const struct trickle *trickle, struct cell from, struct cell to)
{
    int count = 0;
    for (int i = 0; i < trickle->squad_count; i++) {
        const struct squad *other = &trickle->tree->squads[i];
        const int task = trickle->task_of[i];
        if (task <= ROOT_TASK || !trickle->tasks[task].has_order)
            continue;
        const struct cell end = destination(trickle->tree, other, &trickle->tasks[task].order);
        count += hand(from, to, other->middle) * hand(from, to, end) < 0 &&
                 hand(other->middle, end, from) * hand(other->middle, end, to) < 0;
    }
    return count;
}

/* Travel; more for ending far from the fight, or crossing others; less for staying as it is. */
static int cost_of(const struct trickle *trickle, const struct squad *squad, int number)
{
    const struct task_tree *tree = trickle->tree;
    const struct squad_task *task = &trickle->tasks[number];
    int cost = INT_MAX;
    for (int child = number + 1; child < task->end; child = trickle->tasks[child].end)
        if (misfit(trickle, squad, child).kind == REASON_NONE)
            cost = min_int(cost, cost_of(trickle, squad, child));
    if (cost < INT_MAX)
        return cost;

    if (task->order.vehicle != NOBODY && squad_crews(squad, task->order.vehicle))
        return -2 * LOYALTY;
    const struct cell to = destination(tree, squad, &task->order);
    cost = travel(tree, squad->middle, to) + CROSSING_COST * crossings(trickle, squad->middle, to);
    if (squad->foe != NOBODY)
        cost += cell_distance(to, tree->intel->view->units[squad->foe].at) / FIGHT_SHARE;
    return tree->task_of[squad->number] == number ? cost * 3 / 4 - LOYALTY : cost;
}

/* The cost of a task to a squad, or INT_MAX if it does not fit. The last offer of each task is the
 * one that settled it, so that is the reason that stays. */
static int offer(const struct trickle *trickle, const struct squad *squad, int number)
{
    struct reason *reason = &task_tree_reasons(trickle->tree, squad->number)[number];
    *reason = misfit(trickle, squad, number);
    if (reason->kind == REASON_NONE)
        *reason = (struct reason){REASON_DEARER, cost_of(trickle, squad, number)};
    for (int child = number + 1;
         reason->kind == REASON_NO_CHILD && child < trickle->tasks[number].end;
         child = trickle->tasks[child].end)
        offer(trickle, squad, child);
    return reason->kind == REASON_DEARER ? reason->figure : INT_MAX;
}

/* Moves the cheapest squad that fits from a task to a child of this priority, if there is one. */
static bool place_one(struct trickle *trickle, int parent, int priority)
{
    int least = INT_MAX, best_squad = NOBODY, best_task = NO_TASK;
    for (int child = parent + 1; child < trickle->tasks[parent].end;
         child = trickle->tasks[child].end) {
        for (int i = 0; trickle->tasks[child].priority == priority && i < trickle->squad_count;
             i++) {
            const int cost = trickle->task_of[i] == parent
                                 ? offer(trickle, &trickle->tree->squads[i], child)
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
    const struct squad *squad = &trickle->tree->squads[best_squad];
    trickle->task_of[best_squad] = best_task;
    task_tree_reasons(trickle->tree, best_squad)[best_task].kind = REASON_TAKEN;
    trickle->load[best_task] += squad->formation.count;
    trickle->has_leader[best_task] |= squad_has_leader(squad);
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

static void send_back(struct trickle *trickle, int task)
{
    for (int i = 0; i < trickle->squad_count; i++) {
        if (trickle->task_of[i] == task) {
            trickle->task_of[i] = trickle->tasks[task].parent;
            task_tree_reasons(trickle->tree, i)[task].kind = REASON_NO_CHILD;
        }
    }
}

static void fill(struct trickle *trickle, int parent)
{
    const struct squad_task *tasks = trickle->tasks;
    for (int priority = INT_MAX; (priority = next_priority(tasks, parent, priority)) >= 0;) {
        while (place_one(trickle, parent, priority))
            continue;
        for (int child = parent + 1; child < tasks[parent].end; child = tasks[child].end) {
            if (tasks[child].priority != priority)
                continue;
            fill(trickle, child);
            if (!tasks[child].has_order)
                send_back(trickle, child);
        }
    }
}

void trickle_down(struct task_tree *tree, int *task_of)
{
    const struct doctrine *doctrine = tree->doctrine;
    struct trickle trickle = {.tree = tree,
                              .tasks = doctrine->tasks,
                              .squad_count = doctrine->squad_count,
                              .task_of = task_of};
    for (int i = 0; i < doctrine->squad_count; i++) {
        const struct squad *squad = &tree->squads[i];
        task_of[i] = squad->formation.count > 0 && !squad_is_broken(squad) ? ROOT_TASK : NO_TASK;
    }
    tree->given_round = tree->intel->view->round;
    memset(tree->reasons, 0,
           sizeof *tree->reasons * (size_t)(doctrine->squad_count * doctrine->task_count));
    fill(&trickle, ROOT_TASK);
}
