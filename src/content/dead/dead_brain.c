/* Behaviours that never win, raises never made, tasks never wanted, methods never taken and keys
 * that can do nothing. */
#include <assert.h>

#include "army/unit/tactic.h"
#include "content/dead/dead.h"
#include "content/dead/dry_run.h"
#include "content/dead/premises.h"

enum { TOP = -1 };

struct scan {
    struct arena *arena;
    const struct brain_file *file;
    const struct behaviour *behaviours;
    const struct domain *domain;
    struct dead_part *found;

    /* By behaviour. */
    int parent[MOST_BEHAVIOURS];
    struct conditions all_when[MOST_BEHAVIOURS]; /* its conditions, and those of its ancestors */
    bool dead[MOST_BEHAVIOURS];

    /* By task. */
    bool reached[MOST_TASKS];
    bool nested[MOST_TASKS]; /* the task is a step of some method */
};

static struct premises given(const struct scan *scan, struct conditions list)
{
    return (struct premises){scan->file->brain.language->vocabulary, list, NULL};
}

static bool can_hold_with(const struct premises *premises, struct conditions list)
{
    const struct premises both = premises_and(premises, list);
    return premises_can_hold(&both);
}

static const struct node *find_behaviour(const struct node *parent, const char *name)
{
    const struct node_list list = node_as_list(node_get(parent, "behaviours"));
    const struct node *found = NULL;
    for (int i = 0; !found && i < list.count; i++) {
        const struct node *own = node_get(&list.items[i], "name");
        found = own && own->kind == NODE_TEXT && text_same(own->text, name)
                    ? &list.items[i]
                    : find_behaviour(&list.items[i], name);
    }
    return found;
}

/* Returns the behaviour's node in the last file that gives it `key`, which is the file to fix. */
static const struct node *behaviour_node(const struct scan *scan, int number, const char *key)
{
    const struct lineage *lineage = &scan->file->lineage;
    const struct node *node = NULL;
    for (int i = 0; !node_get(node, key); i++) {
        assert(i < lineage->count);
        node = find_behaviour(lineage->documents[i], scan->behaviours[number].name);
    }
    return node;
}

static void collect_conditions(struct scan *scan, int parent, int end)
{
    const struct conditions above = parent == TOP ? (struct conditions){0} : scan->all_when[parent];
    for (int i = parent + 1; i < end; i = scan->behaviours[i].end) {
        const struct conditions own = scan->behaviours[i].when;
        struct condition *all = ARENA_NEW(scan->arena, struct condition, own.count + above.count);
        for (int n = 0; n < own.count + above.count; n++)
            all[n] = n < own.count ? own.items[n] : above.items[n - own.count];
        scan->parent[i] = parent;
        scan->all_when[i] = (struct conditions){all, own.count + above.count};
        collect_conditions(scan, i, scan->behaviours[i].end);
    }
}

/* Returns the highest bid (`sign` 1) or the lowest (`sign` -1) that `leaf` could have at the branch
 * where it competes with `other`. */
static int bid_against(const struct scan *scan, const struct premises *premises, int leaf,
                       int other, int sign)
{
    int bid = scan->behaviours[leaf].weight;
    for (int i = leaf; i != TOP && !(i < other && other < scan->behaviours[i].end);
         i = scan->parent[i]) {
        const struct behaviour *behaviour = &scan->behaviours[i];
        for (int n = 0; n < behaviour->raise_count; n++) {
            const struct raise *raise = &behaviour->raises[n];
            if (raise->by * sign > 0 ? can_hold_with(premises, raise->when)
                                     : premises_imply(premises, &raise->when, 1))
                bid += raise->by;
        }
        bid = clamp_int(bid, LOWEST_BID, HIGHEST_BID);
    }
    return bid;
}

/* Equal bids go to the first listed. */
static bool always_outbids(const struct scan *scan, const struct premises *premises, int rival,
                           int leaf)
{
    return bid_against(scan, premises, rival, leaf, -1) + (rival < leaf) >
           bid_against(scan, premises, leaf, rival, 1);
}

static void check_bid(struct scan *scan, int leaf)
{
    const struct premises premises = given(scan, scan->all_when[leaf]);
    struct conditions cases[MOST_BEHAVIOURS];
    const char *winner = "others";
    int count = 0;
    for (int i = 0; i < scan->file->brain.behaviour_count; i++) {
        if (i == leaf || scan->behaviours[i].task < 0 || !always_outbids(scan, &premises, i, leaf))
            continue;
        cases[count++] = scan->all_when[i];
        if (!scan->dead[i] && premises_imply(&premises, &scan->all_when[i], 1))
            winner = arena_format(scan->arena, "'%.*s'", CLIP(scan->behaviours[i].name, 80));
    }
    scan->dead[leaf] = premises_imply(&premises, cases, count);
    if (scan->dead[leaf])
        dead_add(scan->arena, &scan->found, behaviour_node(scan, leaf, "name")->place,
                 "the behaviour '%.*s' never wins: whenever it applies, it is outbid by %s",
                 CLIP(scan->behaviours[leaf].name, 80), winner);
}

static void check_behaviour(struct scan *scan, int number)
{
    const struct behaviour *behaviour = &scan->behaviours[number];
    const struct premises premises = given(scan, scan->all_when[number]),
                          own = given(scan, behaviour->when);
    const int parent = scan->parent[number];
    scan->dead[number] = !premises_can_hold(&premises);
    if (scan->dead[number] && (parent == TOP || !scan->dead[parent]))
        dead_add(scan->arena, &scan->found, behaviour_node(scan, number, "when")->place,
                 "the behaviour '%.*s' never applies: its conditions contradict %s",
                 CLIP(behaviour->name, 80),
                 premises_can_hold(&own) ? "those above it" : "one another");
    if (!scan->dead[number] && behaviour->task >= 0)
        check_bid(scan, number);
    for (int i = 0; !scan->dead[number] && i < behaviour->raise_count; i++)
        if (!can_hold_with(&premises, behaviour->raises[i].when))
            dead_add(scan->arena, &scan->found,
                     node_as_list(node_get(behaviour_node(scan, number, "raise"), "raise"))
                         .items[i]
                         .place,
                     "this raise is never made: its conditions cannot hold while '%.*s' applies",
                     CLIP(behaviour->name, 80));
}

static void reach(struct scan *scan, int number)
{
    const struct task *task = &scan->domain->tasks[number];
    if (scan->reached[number])
        return;
    scan->reached[number] = true;
    for (int m = 0; m < task->method_count; m++) {
        const struct method *method = &scan->domain->methods[task->first_method + m];
        for (int i = 0; i < method->subtask_count; i++) {
            if (method->subtasks[i].compound) {
                scan->nested[method->subtasks[i].id] = true;
                reach(scan, method->subtasks[i].id);
            }
        }
    }
}

/* Whether `first` can be planned whenever `second` can: it is a prefix of `second`, or is the one
 * step that is always legal. */
static bool succeeds_whenever(const struct scan *scan, const struct method *first,
                              const struct method *second)
{
    if (first->subtask_count == 0 || first->holds.count > 0 || first->replies || second->replies)
        return false;
    bool begins = first->subtask_count <= second->subtask_count;
    for (int i = 0; begins && i < first->subtask_count; i++)
        begins = first->subtasks[i].compound == second->subtasks[i].compound &&
                 first->subtasks[i].id == second->subtasks[i].id;
    const step_id sure = brain_file_duels(scan->file)
                             ? ACTION_ATTACK
                             : tactic_pack((struct tactic){PLACE_POST, VERB_WAIT, TARGET_NONE});
    return begins ||
           (brain_file_kind(scan->file) != BATTLE_ENCOUNTER && first->subtask_count == 1 &&
            !first->subtasks[0].compound && first->subtasks[0].id == sure);
}

/* Whether an earlier method is always taken instead. That cannot be known with lookahead, scores or
 * weights, which may pick any method, or in a nested task, where the planner may backtrack. */
static bool is_shadowed(const struct scan *scan, const struct premises *premises, int number,
                        const struct method *method)
{
    const struct task *task = &scan->domain->tasks[number];
    if (task->by_weight || task->by_score || scan->nested[number] ||
        (brain_file_duels(scan->file) && brain_file_stock(scan->file).lookahead > 0))
        return false;
    struct conditions cases[MOST_TASK_METHODS];
    int count = 0;
    for (const struct method *earlier = &scan->domain->methods[task->first_method];
         earlier < method; earlier++)
        if (succeeds_whenever(scan, earlier, method))
            cases[count++] = earlier->when;
    return premises_imply(premises, cases, count);
}

/* Returns why the rules forbid a duellist's method, or NULL. */
static const char *fault_of_steps(const struct scan *scan, const struct method *method)
{
    const struct fighter_file *fighter = scan->file->lineage.fighter;
    const struct build *build = fighter ? &fighter->build : NULL;
    const struct rules game = brain_file_stock(scan->file).rules,
                       rules = build ? build_rules(build, &game) : game;
    struct dry_run run = dry_run_new(&rules, build, true);
    const char *fault = NULL;
    for (int i = 0; !fault && i < method->subtask_count; i++) {
        if (method->subtasks[i].compound)
            dry_run_skip(&run);
        else
            fault = dry_run_take(&run, method->subtasks[i].id);
    }
    return fault;
}

/* Returns why the method is never taken, or NULL. */
static const char *fault_of(const struct scan *scan, int task, const struct method *method)
{
    const struct premises when = given(scan, method->when),
                          own = premises_and(&when, method->holds);
    if (!premises_can_hold(&own))
        return "its conditions contradict one another";
    const char *fault = brain_file_duels(scan->file) ? fault_of_steps(scan, method) : NULL;
    if (fault)
        return fault;
    for (int i = 0; !scan->nested[task] && i < scan->file->brain.behaviour_count; i++) {
        const struct premises both = premises_and(&own, scan->all_when[i]);
        if (scan->behaviours[i].task != task || scan->dead[i])
            continue;
        if (!premises_can_hold(&both))
            fault = fault ? fault : "its conditions cannot hold when its task is wanted";
        else if (is_shadowed(scan, &both, task, method))
            fault = "with no lookahead and no weights, an earlier one always is";
        else
            return NULL;
    }
    return fault;
}

/* Only the file's own tasks are checked: an inherited one cannot be removed, and may go unused. */
static void check_task(struct scan *scan, int number)
{
    const struct task *task = &scan->domain->tasks[number];
    const struct node *node =
        node_get(node_get(scan->file->lineage.documents[0], "tasks"), task->name);
    if (!node)
        return;
    if (!scan->reached[number]) {
        dead_add(scan->arena, &scan->found, node->key_place,
                 "the task '%.*s' is never planned: no behaviour wants it, or a task that uses it",
                 CLIP(task->name, 80));
        return;
    }
    const struct node_list methods =
        node_as_list(node->kind == NODE_MAP ? node_get(node, "methods") : node);
    for (int i = 0; i < task->method_count; i++) {
        const struct method *method = &scan->domain->methods[task->first_method + i];
        const char *fault = fault_of(scan, number, method);
        if (fault)
            dead_add(scan->arena, &scan->found, methods.items[i].place,
                     "the method '%.*s' is never taken: %s", CLIP(method->name, 80), fault);
    }
}

static void check_keys(struct scan *scan)
{
    static const char *const of_duels[] = {"judge", "wariness", "notes", "check", "lookahead"};
    static const char *const of_skirmishes[] = {"drills", "values"};
    const struct brain_file *file = scan->file;
    const struct node *own = file->lineage.documents[0];
    const bool duels = brain_file_duels(file);
    for (int i = 0; i < own->count; i++) {
        const struct node *item = &own->items[i];
        if (names_find(duels ? NAMES(of_skirmishes) : NAMES(of_duels), item->name) >= 0)
            dead_add(scan->arena, &scan->found, item->key_place, "'%s' does nothing in a %s brain",
                     item->name, duels ? "duel" : "skirmish");
    }
    const struct node *cause =
        node_get(own, "notes") ? node_get(own, "notes") : node_get(own, "lookahead");
    if (duels && cause && file->duel_profile.notes.on && brain_file_stock(file).lookahead == 0)
        dead_add(scan->arena, &scan->found, cause->key_place,
                 "'notes' does nothing while 'lookahead' is 0");
}

const struct dead_part *dead_in_brain(struct arena *arena, const struct brain_file *file)
{
    const struct brain *brain = &file->brain;
    struct scan scan = {arena, file, brain->behaviours, .domain = &brain->domain};
    check_keys(&scan);
    dead_add_blanks(arena, &scan.found, file->lineage.documents[0]);
    collect_conditions(&scan, TOP, brain->behaviour_count);
    for (int i = 0; i < brain->behaviour_count; i++) {
        check_behaviour(&scan, i);
        if (brain->behaviours[i].task >= 0)
            reach(&scan, brain->behaviours[i].task);
    }
    for (int i = 0; i < brain->domain.task_count; i++)
        check_task(&scan, i);
    return scan.found;
}
