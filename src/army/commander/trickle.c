/*
 * Squads drop in at the root of the task tree and trickle down. At each task its active children
 * are filled by priority, the highest first; among equals, the cheapest pair of squad and task that
 * fits goes first. A squad that finds no order at the end of a branch comes back up.
 */
#include "army/staff.h"

enum { CROSSING_COST = 3 * STEP, LOYALTY = 4 * STEP, FIGHT_SHARE = 4 };

struct trickle {
    struct army *army;
    const struct squad_task *tasks;
    int squad_count;
    int *task_of;
    int load[MOST_SQUAD_TASKS];
    bool has_leader[MOST_SQUAD_TASKS];
};

static bool passes(const struct army *army, const struct squad *squad, struct filter filter)
{
    const struct skirmish *battle = army->kit.battle;
    bool has_class = filter.class == ANY, mounted = false;
    for (int i = 0; i < squad->formation.count; i++) {
        const struct unit *unit = &battle->units[squad->formation.slots[i].unit];
        has_class = has_class || unit->class == &battle->setup->classes[filter.class];
        mounted = mounted || unit->vehicle != NOBODY;
    }
    return has_class && (filter.mounted == ANY || filter.mounted == mounted) &&
           (filter.leader == ANY || filter.leader == squad_has_leader(army, squad));
}

static bool fits(const struct trickle *trickle, const struct squad *squad, int number)
{
    const struct squad_task *task = &trickle->tasks[number];
    if (!trickle->army->tasks[number].active ||
        trickle->load[number] + squad->formation.count > task->capacity ||
        !passes(trickle->army, squad, task->filter) ||
        (task->led && !trickle->has_leader[number] && !squad_has_leader(trickle->army, squad)))
        return false;
    bool has_use = task->has_order;
    for (int child = number + 1; !has_use && child < task->end; child = trickle->tasks[child].end)
        has_use = fits(trickle, squad, child);
    return has_use;
}

/* Where an order would take a squad first. */
static struct cell destination(const struct army *army, const struct squad *squad,
                               const struct order *order)
{
    const struct skirmish *battle = army->kit.battle;
    if (order->vehicle != NOBODY)
        return army->vehicle_at[order->vehicle];
    if (order->place.width > 0)
        return area_centre(order->place);
    if (order->kind == ORDER_FOLLOW && army_captain(army))
        return army_captain(army)->at;
    return squad->foe != NOBODY ? battle->units[squad->foe].at : army->kit.enemy_home;
}

static int travel(const struct army *army, struct cell from, struct cell to)
{
    const struct map *map = army->kit.battle->map;
    to = map_nearest_joined(map, from, to);
    return cell_same(map_walk_straight(map, from, to), to)
               ? cell_distance(from, to)
               : pathfinder_field(army->kit.pathfinder, to)[map_index(map, from)];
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
        const struct squad *other = &trickle->army->squads[i];
        const int task = trickle->task_of[i];
        if (task <= 0 || !trickle->tasks[task].has_order)
            continue;
        const struct cell end = destination(trickle->army, other, &trickle->tasks[task].order);
        count += hand(from, to, other->middle) * hand(from, to, end) < 0 &&
                 hand(other->middle, end, from) * hand(other->middle, end, to) < 0;
    }
    return count;
}

/* Travel; more for ending far from the fight, or crossing others; less for staying as it is. */
static int cost_of(const struct trickle *trickle, const struct squad *squad, int number)
{
    const struct army *army = trickle->army;
    const struct squad_task *task = &trickle->tasks[number];
    int cost = INT_MAX;
    for (int child = number + 1; child < task->end; child = trickle->tasks[child].end)
        if (fits(trickle, squad, child))
            cost = min_int(cost, cost_of(trickle, squad, child));
    if (cost < INT_MAX)
        return cost;

    if (task->order.vehicle != NOBODY && squad_crews(army, squad, task->order.vehicle))
        return -2 * LOYALTY;
    const struct cell to = destination(army, squad, &task->order);
    cost = travel(army, squad->middle, to) + CROSSING_COST * crossings(trickle, squad->middle, to);
    if (squad->foe != NOBODY)
        cost += cell_distance(to, army->kit.battle->units[squad->foe].at) / FIGHT_SHARE;
    return squad->task == number ? cost * 3 / 4 - LOYALTY : cost;
}

/* Moves the cheapest squad that fits from a task to a child of this priority, if there is one. */
static bool place_one(struct trickle *trickle, int parent, int priority)
{
    int least = INT_MAX, best_squad = NOBODY, best_task = NO_TASK;
    for (int child = parent + 1; child < trickle->tasks[parent].end;
         child = trickle->tasks[child].end) {
        for (int i = 0; trickle->tasks[child].priority == priority && i < trickle->squad_count;
             i++) {
            const struct squad *squad = &trickle->army->squads[i];
            const int cost = trickle->task_of[i] == parent && fits(trickle, squad, child)
                                 ? cost_of(trickle, squad, child)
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
    const struct squad *squad = &trickle->army->squads[best_squad];
    trickle->task_of[best_squad] = best_task;
    trickle->load[best_task] += squad->formation.count;
    trickle->has_leader[best_task] |= squad_has_leader(trickle->army, squad);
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
            for (int i = 0; !tasks[child].has_order && i < trickle->squad_count; i++)
                trickle->task_of[i] = trickle->task_of[i] == child ? parent : trickle->task_of[i];
        }
    }
}

void trickle_down(struct army *army, int *task_of)
{
    const struct doctrine *doctrine = army->kit.doctrine;
    struct trickle trickle = {.army = army,
                              .tasks = doctrine->tasks,
                              .squad_count = doctrine->squad_count,
                              .task_of = task_of};
    for (int i = 0; i < doctrine->squad_count; i++) {
        const struct squad *squad = &army->squads[i];
        task_of[i] = squad->formation.count > 0 && !squad_is_broken(army, squad) ? 0 : NO_TASK;
    }
    fill(&trickle, 0);
}
