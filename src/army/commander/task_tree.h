/* The state of a side's task tree: the phase, which tasks are active, and each squad's task. */
#ifndef ARMY_COMMANDER_TASK_TREE_H
#define ARMY_COMMANDER_TASK_TREE_H

#include "army/commander/reason.h"

enum { ROOT_TASK = 0, NO_TASK = -1 };

struct task_state {
    struct reason shut;
    enum reason_kind spent;    /* why it is shut for good, if it is */
    bool has_held, has_lapsed; /* its conditions were once true; and were false after that */
    bool used;
    int deaths;
};

struct task_tree {
    /* Borrowed. */
    const struct tree_spec *tree_spec;
    const struct intel *intel;
    const struct squad *squads;

    int phase;
    struct task_state tasks[MOST_SQUAD_TASKS];
    int task_of[MOST_SQUADS]; /* by squad; or NO_TASK */

    int given_round;        /* the round of the last assignment */
    struct reason *reasons; /* from that assignment, by squad and then by task */
    int64_t work;           /* how many pairs of routes have been tested for crossing */
};

/* No squad has a task, and until the first review only the root is active. */
void task_tree_init(struct task_tree *tree, struct arena *arena, const struct tree_spec *tree_spec,
                    const struct intel *intel, const struct squad *squads);

static inline bool task_tree_is_active(const struct task_tree *tree, int task)
{
    return tree->tasks[task].shut.kind == REASON_NONE;
}

/* Returns a squad's reasons, indexed by task. */
static inline struct reason *task_tree_reasons(const struct task_tree *tree, int squad)
{
    return &tree->reasons[(ptrdiff_t)squad * tree->tree_spec->task_count];
}

/* Whether a squad got as far as a task's parent, so that the task's reason is relevant. */
bool task_tree_was_considered(const struct task_tree *tree, int squad, int task);

/* Each returns true on a change. The phase only advances, to the last whose conditions hold. */
bool task_tree_review_phase(struct task_tree *tree);
bool task_tree_review_tasks(struct task_tree *tree);

void task_tree_count_death(struct task_tree *tree, int squad);

/* Whether two squads are under the same task that is marked `led`. */
bool task_tree_share_leader(const struct task_tree *tree, int a, int b);

#endif
