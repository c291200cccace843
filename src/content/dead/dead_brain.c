/* Behaviours that never win, raises never made, tasks never wanted, methods never taken and keys
 * that can do nothing. */
#include <assert.h>

#include "army/unit/tactic.h"
#include "content/dead/dead.h"
#include "content/dead/premises.h"

enum { TOP = -1 };

struct survey {
    struct arena *arena;
    const struct brain_file *file;
    const struct behaviour *behaviours;
    const struct domain *domain;
    struct dead_part *found;

    /* By behaviour. */
    int parent[MOST_BEHAVIOURS];
    struct conditions mask[MOST_BEHAVIOURS]; /* its conditions, and those of its ancestors */
    bool dead[MOST_BEHAVIOURS];

    /* By task. */
    bool reached[MOST_TASKS];
    bool nested[MOST_TASKS]; /* it is a step of some method */
};

static struct premises given(const struct survey *survey, struct conditions list)
{
    return (struct premises){survey->file->brain.language->vocabulary, list, NULL};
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

/* The latest of the brain's files to give a behaviour that key is the one to be mended. */
static const struct node *behaviour_node(const struct survey *survey, int number, const char *key)
{
    const struct lineage *lineage = &survey->file->lineage;
    const struct node *node = NULL;
    for (int i = 0; !node_get(node, key); i++) {
        assert(i < lineage->count);
        node = find_behaviour(lineage->documents[i], survey->behaviours[number].name);
    }
    return node;
}

static void trace_masks(struct survey *survey, int parent, int end)
{
    const struct conditions above = parent == TOP ? (struct conditions){0} : survey->mask[parent];
    for (int i = parent + 1; i < end; i = survey->behaviours[i].end) {
        const struct conditions own = survey->behaviours[i].when;
        struct condition *all = ARENA_NEW(survey->arena, struct condition, own.count + above.count);
        for (int n = 0; n < own.count + above.count; n++)
            all[n] = n < own.count ? own.items[n] : above.items[n - own.count];
        survey->parent[i] = parent;
        survey->mask[i] = (struct conditions){all, own.count + above.count};
        trace_masks(survey, i, survey->behaviours[i].end);
    }
}

/* The most that a leaf could bid, or the least, by the time its bid has come up to the branch where
 * it meets the other's. `hope` is 1 for the most, and -1 for the least. */
static int bid_against(const struct survey *survey, const struct premises *premises, int leaf,
                       int other, int hope)
{
    int bid = survey->behaviours[leaf].weight;
    for (int i = leaf; i != TOP && !(i < other && other < survey->behaviours[i].end);
         i = survey->parent[i]) {
        const struct behaviour *behaviour = &survey->behaviours[i];
        for (int n = 0; n < behaviour->raise_count; n++) {
            const struct raise *raise = &behaviour->raises[n];
            if (raise->by * hope > 0 ? can_hold_with(premises, raise->when)
                                     : premises_imply(premises, &raise->when, 1))
                bid += raise->by;
        }
        bid = clamp_int(bid, LOWEST_BID, HIGHEST_BID);
    }
    return bid;
}

/* Equal bids go to the first listed. */
static bool always_outbids(const struct survey *survey, const struct premises *premises, int rival,
                           int leaf)
{
    return bid_against(survey, premises, rival, leaf, -1) + (rival < leaf) >
           bid_against(survey, premises, leaf, rival, 1);
}

static void check_bid(struct survey *survey, int leaf)
{
    const struct premises premises = given(survey, survey->mask[leaf]);
    struct conditions cases[MOST_BEHAVIOURS];
    const char *winner = "others";
    int count = 0;
    for (int i = 0; i < survey->file->brain.behaviour_count; i++) {
        if (i == leaf || survey->behaviours[i].task < 0 ||
            !always_outbids(survey, &premises, i, leaf))
            continue;
        cases[count++] = survey->mask[i];
        if (!survey->dead[i] && premises_imply(&premises, &survey->mask[i], 1))
            winner = arena_format(survey->arena, "'%.*s'", CLIP(survey->behaviours[i].name, 80));
    }
    survey->dead[leaf] = premises_imply(&premises, cases, count);
    if (survey->dead[leaf])
        dead_add(survey->arena, &survey->found, behaviour_node(survey, leaf, "name")->place,
                 "the behaviour '%.*s' never wins: whenever it applies, it is outbid by %s",
                 CLIP(survey->behaviours[leaf].name, 80), winner);
}

static void check_behaviour(struct survey *survey, int number)
{
    const struct behaviour *behaviour = &survey->behaviours[number];
    const struct premises premises = given(survey, survey->mask[number]),
                          own = given(survey, behaviour->when);
    const int parent = survey->parent[number];
    survey->dead[number] = !premises_can_hold(&premises);
    if (survey->dead[number] && (parent == TOP || !survey->dead[parent]))
        dead_add(survey->arena, &survey->found, behaviour_node(survey, number, "when")->place,
                 "the behaviour '%.*s' never applies: its conditions contradict %s",
                 CLIP(behaviour->name, 80),
                 premises_can_hold(&own) ? "those above it" : "one another");
    if (!survey->dead[number] && behaviour->task >= 0)
        check_bid(survey, number);
    for (int i = 0; !survey->dead[number] && i < behaviour->raise_count; i++)
        if (!can_hold_with(&premises, behaviour->raises[i].when))
            dead_add(survey->arena, &survey->found,
                     node_as_list(node_get(behaviour_node(survey, number, "raise"), "raise"))
                         .items[i]
                         .place,
                     "this raise is never made: its conditions cannot hold while '%.*s' applies",
                     CLIP(behaviour->name, 80));
}

static void reach(struct survey *survey, int number)
{
    const struct task *task = &survey->domain->tasks[number];
    if (survey->reached[number])
        return;
    survey->reached[number] = true;
    for (int m = 0; m < task->method_count; m++) {
        const struct method *method = &survey->domain->methods[task->first_method + m];
        for (int i = 0; i < method->subtask_count; i++) {
            if (method->subtasks[i].compound) {
                survey->nested[method->subtasks[i].id] = true;
                reach(survey, method->subtasks[i].id);
            }
        }
    }
}

/* Whether the first method can be planned whenever the second can: it is the start of the second,
 * or else the one step that is always legal. */
static bool is_as_sure(const struct survey *survey, const struct method *first,
                       const struct method *second)
{
    bool begins = first->subtask_count <= second->subtask_count;
    for (int i = 0; begins && i < first->subtask_count; i++)
        begins = first->subtasks[i].compound == second->subtasks[i].compound &&
                 first->subtasks[i].id == second->subtasks[i].id;
    const step_id sure = brain_file_duels(survey->file)
                             ? ACTION_ATTACK
                             : tactic_pack((struct tactic){PLACE_POST, VERB_WAIT, TARGET_NONE});
    return begins || (first->subtask_count == 1 && !first->subtasks[0].compound &&
                      first->subtasks[0].id == sure);
}

/* Lookahead and scores weigh every method, weights draw any, and the planner may come back into a
 * nested task for another. Otherwise the first that works is taken. */
static bool is_passed_over(const struct survey *survey, const struct premises *premises, int number,
                           const struct method *method)
{
    const struct task *task = &survey->domain->tasks[number];
    if (task->by_weight || task->by_score || survey->nested[number] ||
        (brain_file_duels(survey->file) && brain_file_stock(survey->file).lookahead > 0))
        return false;
    struct conditions cases[MOST_TASK_METHODS];
    int count = 0;
    for (const struct method *earlier = &survey->domain->methods[task->first_method];
         earlier < method; earlier++)
        if (is_as_sure(survey, earlier, method))
            cases[count++] = earlier->when;
    return premises_imply(premises, cases, count);
}

/* Why the method is never taken, or NULL. */
static const char *fault_of(const struct survey *survey, int task, const struct method *method)
{
    const struct premises own = given(survey, method->when);
    if (!premises_can_hold(&own))
        return "its conditions contradict one another";
    const char *fault = NULL;
    for (int i = 0; !survey->nested[task] && i < survey->file->brain.behaviour_count; i++) {
        const struct premises both = premises_and(&own, survey->mask[i]);
        if (survey->behaviours[i].task != task || survey->dead[i])
            continue;
        if (!premises_can_hold(&both))
            fault = fault ? fault : "its conditions cannot hold when its task is wanted";
        else if (is_passed_over(survey, &both, task, method))
            fault = "with no lookahead and no weights, an earlier one always is";
        else
            return NULL;
    }
    return fault;
}

/* An inherited task cannot be left out, and need not be used whole, so only its own are judged. */
static void check_task(struct survey *survey, int number)
{
    const struct task *task = &survey->domain->tasks[number];
    const struct node *node =
        node_get(node_get(survey->file->lineage.documents[0], "tasks"), task->name);
    if (!node)
        return;
    if (!survey->reached[number]) {
        dead_add(survey->arena, &survey->found, node->key_place,
                 "the task '%.*s' is never planned: no behaviour wants it, or a task that uses it",
                 CLIP(task->name, 80));
        return;
    }
    const struct node_list methods =
        node_as_list(node->kind == NODE_MAP ? node_get(node, "methods") : node);
    for (int i = 0; i < task->method_count; i++) {
        const struct method *method = &survey->domain->methods[task->first_method + i];
        const char *fault = fault_of(survey, number, method);
        if (fault)
            dead_add(survey->arena, &survey->found, methods.items[i].place,
                     "the method '%.*s' is never taken: %s", CLIP(method->name, 80), fault);
    }
}

static void check_keys(struct survey *survey)
{
    static const char *const of_duels[] = {"judge", "wariness", "notes", "check", "lookahead"};
    static const char *const of_skirmishes[] = {"drills", "values"};
    const struct brain_file *file = survey->file;
    const struct node *own = file->lineage.documents[0];
    const bool duels = brain_file_duels(file);
    for (int i = 0; i < own->count; i++) {
        const struct node *item = &own->items[i];
        if (names_find(duels ? NAMES(of_skirmishes) : NAMES(of_duels), item->name) >= 0)
            dead_add(survey->arena, &survey->found, item->key_place,
                     "'%s' does nothing in a %s brain", item->name, duels ? "duel" : "skirmish");
    }
    const struct node *cause =
        node_get(own, "notes") ? node_get(own, "notes") : node_get(own, "lookahead");
    if (duels && cause && file->duel_profile.notes.on && brain_file_stock(file).lookahead == 0)
        dead_add(survey->arena, &survey->found, cause->key_place,
                 "'notes' does nothing while 'lookahead' is 0");
}

const struct dead_part *dead_in_brain(struct arena *arena, const struct brain_file *file)
{
    const struct brain *brain = &file->brain;
    struct survey survey = {arena, file, brain->behaviours, .domain = &brain->domain};
    check_keys(&survey);
    trace_masks(&survey, TOP, brain->behaviour_count);
    for (int i = 0; i < brain->behaviour_count; i++) {
        check_behaviour(&survey, i);
        if (brain->behaviours[i].task >= 0)
            reach(&survey, brain->behaviours[i].task);
    }
    for (int i = 0; i < brain->domain.task_count; i++)
        check_task(&survey, i);
    return survey.found;
}
