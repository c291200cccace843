#include "army/commander/task_tree.h"

#include <assert.h>

#include "army/commander/commander_facts.h"

void task_tree_init(struct task_tree *tree, struct arena *arena, const struct tree_spec *tree_spec,
                    const struct intel *intel, const struct squad *squads)
{
    assert(tree_spec->squad_count <= MOST_SQUADS && tree_spec->task_count <= MOST_SQUAD_TASKS);
    *tree = (struct task_tree){
        tree_spec, intel, squads,
        .reasons = ARENA_NEW(arena, struct reason, tree_spec->squad_count * tree_spec->task_count)};
    for (int i = ROOT_TASK + 1; i < tree_spec->task_count; i++)
        tree->tasks[i].shut.kind = REASON_PARENT_SHUT;
    for (int i = 0; i < tree_spec->squad_count; i++)
        tree->task_of[i] = NO_TASK;
}

bool task_tree_review_phase(struct task_tree *tree)
{
    for (int i = tree->tree_spec->phase_count - 1; i > tree->phase; i--) {
        if (!commander_facts_unmet(tree->intel, tree->phase, tree->tree_spec->phases[i].when)) {
            tree->phase = i;
            return true;
        }
    }
    return false;
}

static bool is_under(const struct task_tree *tree, int squad, int task)
{
    return tree->task_of[squad] >= task && tree->task_of[squad] < tree->tree_spec->tasks[task].end;
}

/* Returns true for a capture while its zone is ours and clear of enemies. Any other task is instead
 * marked as spent, for good, once a squad has carried it out. */
static bool is_finished(struct task_tree *tree, int number)
{
    const struct view *view = tree->intel->view;
    const struct squad_task *task = &tree->tree_spec->tasks[number];
    const int side = view->side, zone = task->order.zone;
    if (task->has_order && task->order.kind == ORDER_CAPTURE)
        return view->holder[zone] == side &&
               view_count_in(view, !side, view->setup->zones[zone].area) == 0;
    for (int i = 0; i < tree->tree_spec->squad_count; i++)
        if (tree->task_of[i] == number && tree->squads[i].finished)
            tree->tasks[number].spent = REASON_FINISHED;
    return false;
}

/* Updates a task's state, and returns why it is shut, or REASON_NONE if it is active. */
static struct reason why_shut(struct task_tree *tree, int number)
{
    const struct squad_task *task = &tree->tree_spec->tasks[number];
    struct task_state *state = &tree->tasks[number];
    const struct condition *unmet = commander_facts_unmet(tree->intel, tree->phase, task->when);
    state->has_held = state->has_held || !unmet;
    state->has_lapsed = state->has_lapsed || (state->has_held && unmet);

    bool manned = false;
    for (int i = 0; i < tree->tree_spec->squad_count; i++)
        manned = manned || is_under(tree, i, number);
    const bool finished = is_finished(tree, number);
    state->used = state->used || manned;
    if (!state->spent && task->single_use && state->used && (!manned || finished))
        state->spent = REASON_USED;
    if (!state->spent && task->exhausted_by > 0 && state->deaths >= task->exhausted_by)
        state->spent = REASON_EXHAUSTED;

    if (state->spent || finished)
        return (struct reason){.kind = state->spent ? state->spent : REASON_FINISHED};
    if (task->latch == LATCH_OFF && state->has_lapsed)
        return (struct reason){.kind = REASON_LAPSED};
    if (unmet && !(task->latch == LATCH_ON && state->has_held))
        return (struct reason){REASON_UNMET, (int)(unmet - task->when.items)};
    return (struct reason){.kind = task_tree_is_active(tree, task->parent) ? REASON_NONE
                                                                           : REASON_PARENT_SHUT};
}

bool task_tree_review_tasks(struct task_tree *tree)
{
    bool changed = false;
    for (int i = ROOT_TASK + 1; i < tree->tree_spec->task_count; i++) {
        const bool was_active = task_tree_is_active(tree, i);
        tree->tasks[i].shut = why_shut(tree, i);
        changed = changed || was_active != task_tree_is_active(tree, i);
    }
    return changed;
}

bool task_tree_was_considered(const struct task_tree *tree, int squad, int task)
{
    const int parent = tree->tree_spec->tasks[task].parent;
    const enum reason_kind above = task_tree_reasons(tree, squad)[parent].kind;
    return parent == ROOT_TASK || ((above == REASON_TAKEN || above == REASON_NO_CHILD) &&
                                   task_tree_was_considered(tree, squad, parent));
}

void task_tree_count_death(struct task_tree *tree, int squad)
{
    for (int task = tree->task_of[squad]; task > ROOT_TASK;
         task = tree->tree_spec->tasks[task].parent)
        tree->tasks[task].deaths++;
}

bool task_tree_share_leader(const struct task_tree *tree, int a, int b)
{
    const struct squad_task *tasks = tree->tree_spec->tasks;
    for (int task = tree->task_of[a]; task > ROOT_TASK; task = tasks[task].parent)
        if (tasks[task].led && is_under(tree, b, task))
            return true;
    return false;
}
