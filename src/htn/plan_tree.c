#include "htn/plan_tree.h"

struct tree_walk {
    const struct domain *domain;
    const struct link *link;
    struct plan_tree *tree;
    int steps, nested; /* that have been added */
};

static void add_step(struct tree_walk *walk, int depth, step_id reply)
{
    walk->tree->node[walk->tree->count++] =
        (struct plan_node){depth, .method = NO_METHOD, .first_step = walk->steps,
                           .end_step = walk->steps + 1, .reply = reply};
    walk->steps++;
}

/* False if the link does not fit the domain. A link that was cut short ends the walk early. */
static bool add_method(struct tree_walk *walk, int depth, int task, int index)
{
    const struct link *link = walk->link;
    const struct method *method = &walk->domain->methods[index];
    struct plan_node *node = &walk->tree->node[walk->tree->count++];
    *node = (struct plan_node){depth, task, index, .first_step = walk->steps, .reply = NO_REPLY};
    for (int i = 0; i < method->subtask_count && walk->steps < link->step_count; i++) {
        const struct subtask subtask = method->subtasks[i];
        if (!subtask.compound) {
            add_step(walk, depth + 1, method->replies ? method->replies[i] : NO_REPLY);
            continue;
        }
        const struct task *inner = &walk->domain->tasks[subtask.id];
        if (walk->nested == link->nested_count ||
            link->nested[walk->nested] >= inner->method_count ||
            !add_method(walk, depth + 1, subtask.id,
                        inner->first_method + link->nested[walk->nested++]))
            return false;
    }
    node->end_step = walk->steps;
    return true;
}

void plan_tree_of(const struct domain *domain, const struct link *link, struct plan_tree *tree)
{
    struct tree_walk walk = {domain, link, tree, 0, 0};
    tree->count = 0;
    if (add_method(&walk, 0, link->task, link->method) && walk.steps == link->step_count)
        return;
    tree->count = 1;
    tree->node[0].end_step = link->step_count;
    for (walk.steps = 0; walk.steps < link->step_count;)
        add_step(&walk, 1, NO_REPLY);
}

static bool covers(const struct plan_node *node, int step)
{
    return node->first_step <= step && step < node->end_step;
}

step_id link_reply(const struct domain *domain, const struct link *link, int step)
{
    struct plan_tree tree;
    plan_tree_of(domain, link, &tree);
    for (int i = 0; i < tree.count; i++)
        if (tree.node[i].method == NO_METHOD && covers(&tree.node[i], step))
            return tree.node[i].reply;
    return NO_REPLY;
}

const struct condition *link_unmet(const struct domain *domain, const struct link *link, int step,
                                   const struct world *world, const void *state)
{
    struct plan_tree tree;
    plan_tree_of(domain, link, &tree);
    const struct condition *unmet = NULL;
    for (int i = 0; !unmet && i < tree.count; i++)
        if (tree.node[i].method != NO_METHOD && covers(&tree.node[i], step))
            unmet = conditions_unmet(domain->methods[tree.node[i].method].holds, world, state);
    return unmet;
}
