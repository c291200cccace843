#include "army/commander/commander.h"

#include "army/commander/trickle.h"
#include "army/squad/conduct.h"

static void give_task(struct commander *commander, struct squad *squad,
                      const struct squad_task *task)
{
    struct order order = task->order;
    order.shape = order.shape ? order.shape : squad->setup->shape;
    reports_add(commander->reports,
                (struct army_report){REPORT_TASK, squad->number, NOBODY, .what = task->name});
    squad_take_order(squad, &order);
}

static void reassign(struct commander *commander)
{
    struct task_tree *tree = &commander->tree;
    int task_of[MOST_SQUADS];
    trickle_down(tree, task_of);
    for (int i = 0; i < tree->doctrine->squad_count; i++) {
        if (task_of[i] != tree->task_of[i] && task_of[i] != NO_TASK)
            give_task(commander, &commander->squads[i], &tree->doctrine->tasks[task_of[i]]);
        tree->task_of[i] = task_of[i];
    }
    commander->must_reassign = false;
}

void commander_review(struct commander *commander)
{
    struct task_tree *tree = &commander->tree;
    if (commander->uses_tree && task_tree_review_phase(tree))
        reports_add(commander->reports,
                    (struct army_report){REPORT_PHASE, NOBODY, NOBODY,
                                         .what = tree->doctrine->phases[tree->phase].name});
    if (commander->uses_tree && task_tree_review_tasks(tree))
        commander->must_reassign = true;
    /* A squad that has broken gives up its task, and needs another once it rallies. */
    for (int i = 0; i < tree->doctrine->squad_count; i++)
        if (commander->squads[i].broken_until >= 0)
            commander->must_reassign = true;
    if (commander->must_reassign && !tree->intel->under_human)
        reassign(commander);
}

void commander_release(struct commander *commander, int squad)
{
    commander->tree.task_of[squad] = NO_TASK;
}
