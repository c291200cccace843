#include "army/commander/trickle.h"

#include <string.h>

enum { CROSSING_COST = 3 * STEP, LOYALTY = 4 * STEP, FIGHT_SHARE = 4 };

/* A way that a squad has been sent (1), or is no longer sent (-1). */
struct way {
    struct cell from, to;
    int change;
};

/* What is known of the cost of a task to a squad, which is asked for again after each placement. */
struct quote {
    bool is_made;
    struct cell to;
    int travel;
    int crossings, ways_counted;
};

struct trickle {
    struct task_tree *tree;
    const struct squad_task *tasks;
    int squad_count;
    int *task_of;
    int load[MOST_SQUAD_TASKS];
    bool has_leader[MOST_SQUAD_TASKS];
    struct quote *quotes; /* by squad, and then by task */
    struct way *ways;
    int way_count, way_room;
};

static enum reason_kind filtered(const struct task_tree *tree, const struct squad *squad,
                                 struct filter filter)
{
    const struct view *view = tree->intel->view;
    bool has_class = filter.class == ANY, mounted = false;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = &view->units[squad->formation.slots[i].unit];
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
        return intel_centre(tree->intel, order->place);
    if (order->kind == ORDER_FOLLOW && intel_captain(tree->intel))
        return intel_captain(tree->intel)->at;
    return squad->foe != NOBODY ? view->units[squad->foe].at : tree->intel->enemy_home;
}

static int travel(const struct task_tree *tree, struct cell from, struct cell to)
{
    const struct map *map = tree->intel->view->map;
    to = map_nearest_joined(map, intel_orientation(tree->intel), from, to);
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

static const struct quote *quote_for(const struct trickle *trickle, const struct squad *squad,
                                     int number)
{
    struct task_tree *tree = trickle->tree;
    struct quote *quote = &trickle->quotes[squad->number * tree->doctrine->task_count + number];
    const struct cell from = squad->middle;
    if (!quote->is_made) {
        const struct cell to = destination(tree, squad, &trickle->tasks[number].order);
        *quote = (struct quote){true, to, .travel = travel(tree, from, to)};
    }
    for (; quote->ways_counted < trickle->way_count; tree->work++) {
        const struct way *way = &trickle->ways[quote->ways_counted++];
        if (hand(from, quote->to, way->from) * hand(from, quote->to, way->to) < 0 &&
            hand(way->from, way->to, from) * hand(way->from, way->to, quote->to) < 0)
            quote->crossings += way->change;
    }
    return quote;
}

static void note_way(struct trickle *trickle, const struct squad *squad, int task, int change)
{
    if (task == ROOT_TASK || !trickle->tasks[task].has_order)
        return;
    GROW(trickle->ways, trickle->way_count, trickle->way_room);
    trickle->ways[trickle->way_count++] = (struct way){
        squad->middle, destination(trickle->tree, squad, &trickle->tasks[task].order), change};
}

static void move_squad(struct trickle *trickle, int number, int task)
{
    note_way(trickle, &trickle->tree->squads[number], trickle->task_of[number], -1);
    note_way(trickle, &trickle->tree->squads[number], task, 1);
    trickle->task_of[number] = task;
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
    const struct quote *quote = quote_for(trickle, squad, number);
    cost = quote->travel + CROSSING_COST * quote->crossings;
    if (squad->foe != NOBODY)
        cost += cell_distance(quote->to, tree->intel->view->units[squad->foe].at) / FIGHT_SHARE;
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
    move_squad(trickle, best_squad, best_task);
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
            move_squad(trickle, i, trickle->tasks[task].parent);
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
                              .task_of = task_of,
                              .quotes =
                                  NEW(struct quote, doctrine->squad_count * doctrine->task_count)};
    for (int i = 0; i < doctrine->squad_count; i++) {
        const struct squad *squad = &tree->squads[i];
        task_of[i] = squad->formation.count > 0 && !squad_is_broken(squad) ? ROOT_TASK : NO_TASK;
    }
    tree->given_round = tree->intel->view->round;
    memset(tree->reasons, 0,
           sizeof *tree->reasons * (size_t)(doctrine->squad_count * doctrine->task_count));
    fill(&trickle, ROOT_TASK);
    free(trickle.quotes);
    free(trickle.ways);
}
