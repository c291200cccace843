/* Tasks that no squad is given, phases never entered, and squads and classes that never appear. */
#include <assert.h>

#include "army/commander/commander_facts.h"
#include "army/commander/task_tree.h"
#include "content/dead/dead.h"
#include "content/dead/premises.h"

enum { MOST_GIVENS = 8 };

struct scan {
    struct arena *arena;
    const struct setup *setup;
    const struct tree_spec *tree_spec;
    int side;
    struct premises always; /* what holds all through this scenario */
    struct dead_part **found;
};

static struct premises what_always_holds(const struct scan *scan)
{
    const struct setup *setup = scan->setup;
    const struct objective *objective = &setup->objective;
    const struct tree_spec *tree_spec = scan->tree_spec;
    struct arena *arena = scan->arena;
    const char *const texts[MOST_GIVENS] = {
        "round >= 1",
        objective->rounds ? arena_format(arena, "round <= %d", objective->rounds) : "round >= 1",
        "ours.percent <= 100",
        "theirs.percent <= 100",
        arena_format(arena, "ours.percent >= %d", objective->breaks_at),
        arena_format(arena, "theirs.percent >= %d", objective->breaks_at),
        objective->mode == MODE_CAPTURE ? "ours.points >= 0" : "ours.points == 0",
        objective->mode == MODE_CAPTURE ? "theirs.points >= 0" : "theirs.points == 0"};
    const struct vocabulary *vocabulary =
        commander_vocabulary(arena, NAMES_IN(setup->zones, setup->zone_count),
                             NAMES_IN(tree_spec->phases, tree_spec->phase_count));
    struct condition *givens = ARENA_NEW(arena, struct condition, MOST_GIVENS);
    int count = 0;
    while (count < MOST_GIVENS &&
           condition_compile(&givens[count], texts[count], vocabulary, &(struct error){0}))
        count++;
    assert(count == MOST_GIVENS);
    return (struct premises){vocabulary, {givens, count}, NULL};
}

/* Whether any of these units is of that class or, if `class` is ANY, is a leader. */
static bool any_is(const struct setup *setup, int first, int count, int class)
{
    for (const struct placement *unit = &setup->units[first]; count > 0; unit++, count--)
        if (class == ANY ? setup->classes[unit->class].leads : unit->class == class)
            return true;
    return false;
}

static bool side_has(const struct setup *setup, int side, int class)
{
    for (int i = 0; i < setup->unit_count; i++)
        if (setup->units[i].side == side && any_is(setup, i, 1, class))
            return true;
    return false;
}

/* Returns what the task needs and the scenario lacks, or NULL. */
static const char *missing_need(const struct scan *scan, const struct squad_task *task)
{
    const struct setup *setup = scan->setup;
    const int needed = task->filter.class, quarry = task->order.quarry_class;
    const bool wants_leader = task->filter.leader == true || task->led ||
                              (task->has_order && task->order.kind == ORDER_FOLLOW);
    if (needed != ANY && !side_has(setup, scan->side, needed))
        return arena_format(scan->arena, "this side has no %.*s",
                            CLIP(setup->classes[needed].name, 80));
    if (quarry != ANY && !side_has(setup, !scan->side, quarry))
        return arena_format(scan->arena, "the enemy has no %.*s",
                            CLIP(setup->classes[quarry].name, 80));
    if (wants_leader && !side_has(setup, scan->side, ANY))
        return "this side has no leader";
    return task->filter.mounted == true && setup->vehicle_count == 0 ? "there is no vehicle" : NULL;
}

/* Whether the squad, at full strength, meets the needs and capacity of the task and its parents. */
static bool fits(const struct scan *scan, const struct squad_setup *squad, int number)
{
    const struct squad_task *task = &scan->tree_spec->tasks[number];
    const struct filter filter = task->filter;
    return squad->count <= task->capacity &&
           (filter.class == ANY || any_is(scan->setup, squad->first, squad->count, filter.class)) &&
           (filter.leader == ANY ||
            filter.leader == any_is(scan->setup, squad->first, squad->count, ANY)) &&
           (number == ROOT_TASK || fits(scan, squad, task->parent));
}

/* Whether the task accepts and keeps any squad while its conditions hold. */
static bool takes_all(const struct squad_task *task)
{
    const enum order_kind kind = task->order.kind;
    return task->has_order &&
           (kind == ORDER_HOLD || kind == ORDER_ATTACK || kind == ORDER_PATROL) &&
           task->capacity == MOST_UNITS && task->filter.class == ANY &&
           task->filter.leader == ANY && task->filter.mounted == ANY && !task->led &&
           !task->single_use && !task->exhausted_by && task->latch != LATCH_OFF;
}

static bool is_starved(const struct scan *scan, const struct premises *premises, int number)
{
    const struct squad_task *tasks = scan->tree_spec->tasks;
    const int parent = tasks[number].parent;
    struct conditions cases[MOST_SQUAD_TASKS];
    int count = 0;
    for (int i = parent + 1; i < tasks[parent].end; i = tasks[i].end)
        if (tasks[i].priority > tasks[number].priority && takes_all(&tasks[i]))
            cases[count++] = tasks[i].when;
    return premises_imply(premises, cases, count);
}

/* Returns why the task is useless, or NULL. `premises` hold whenever the task is active. */
static const char *fault_of(const struct scan *scan, const struct premises *premises, int number)
{
    const struct squad_task *task = &scan->tree_spec->tasks[number];
    const struct premises own = premises_and(&scan->always, task->when);
    if (!premises_can_hold(&own))
        return "is never active: its conditions cannot hold in this battle";
    if (!premises_can_hold(premises))
        return "is never active: its conditions contradict those above it";
    const char *lack = missing_need(scan, task);
    if (lack)
        return arena_format(scan->arena, "can never be done: %s", lack);
    if (is_starved(scan, premises, number))
        return "is never given: one of higher priority always takes every squad";
    for (int i = 0; i < scan->tree_spec->squad_count; i++)
        if (fits(scan, &scan->tree_spec->squads[i], number))
            return NULL;
    return "fits no squad at full strength: see its capacity and needs, and those above it";
}

static void check_tasks(const struct scan *scan, const struct premises *above,
                        const struct node *node, int parent)
{
    const struct squad_task *tasks = scan->tree_spec->tasks;
    const struct node *own = node_as_list(node_get(node, "tasks")).items;
    for (int i = parent + 1; i < tasks[parent].end; i = tasks[i].end, own++) {
        const struct premises premises = premises_and(
            above, tasks[i].latch == LATCH_ON ? (struct conditions){0} : tasks[i].when);
        const char *fault = fault_of(scan, &premises, i);
        if (fault)
            dead_add(scan->arena, scan->found, own->place, "the task '%.*s' %s",
                     CLIP(tasks[i].name, 80), fault);
        else
            check_tasks(scan, &premises, own, i);
    }
}

static void check_phases(const struct scan *scan, const struct node *map)
{
    const struct tree_spec *tree_spec = scan->tree_spec;
    struct conditions cases[MOST_PHASES];
    for (int i = 0; i < tree_spec->phase_count; i++)
        cases[i] = tree_spec->phases[i].when;
    for (int i = 1; i < tree_spec->phase_count; i++) {
        const struct premises premises = premises_and(&scan->always, cases[i]);
        const bool possible = premises_can_hold(&premises);
        if (!possible || premises_imply(&premises, &cases[i + 1], tree_spec->phase_count - i - 1))
            dead_add(scan->arena, scan->found, map->items[i - 1].key_place,
                     "the phase '%.*s' is never entered: %s", CLIP(tree_spec->phases[i].name, 80),
                     possible ? "whenever its conditions hold, so do a later one's"
                              : "its conditions cannot hold in this battle");
    }
}

static void check_arrivals(const struct scan *scan, struct node_list squads)
{
    const int last = scan->setup->objective.rounds;
    for (int i = 0; last > 0 && i < squads.count; i++) {
        const struct node *node = node_get(&squads.items[i], "arrives");
        int round = 1;
        if (node_int(node, 1, INT_MAX, &round, &(struct error){0}) && round > last)
            dead_add(scan->arena, scan->found, node->place,
                     "this squad never arrives: the battle is over after round %d", last);
    }
}

static bool is_fielded(const struct setup *setup, int class)
{
    for (int i = 0; i < setup->vehicle_count; i++)
        if (setup->vehicles[i].class == class)
            return true;
    return any_is(setup, 0, setup->unit_count, class);
}

const struct dead_part *dead_in_scenario(struct arena *arena, const struct scenario *scenario)
{
    const struct setup *setup = &scenario->setup;
    const struct node *classes = node_get(scenario->document, "classes");
    struct dead_part *found = NULL;
    for (int side = 0; side < SIDES; side++) {
        const struct node *node = &node_get(scenario->document, "sides")->items[side];
        if (!node_get(node, "squads"))
            continue; /* a mirror has the first side's faults, and no lines of its own */
        struct scan scan = {arena, setup, &scenario->tree_spec[side], side, .found = &found};
        scan.always = what_always_holds(&scan);
        check_arrivals(&scan, node_as_list(node_get(node, "squads")));
        check_phases(&scan, node_get(node, "phases"));
        check_tasks(&scan, &scan.always, node, ROOT_TASK);
    }
    for (int i = 0; classes && i < classes->count; i++) {
        const struct node *class = &classes->items[i];
        if (!is_fielded(setup,
                        names_find(NAMES_IN(setup->classes, setup->class_count), class->name)))
            dead_add(arena, &found, class->key_place,
                     "the class '%.*s' is never used: nothing on the field is of it",
                     CLIP(class->name, 80));
    }
    return found;
}
