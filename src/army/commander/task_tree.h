/* How a side's task tree stands: the phase, which tasks are active, and which squad has which. */
#ifndef ARMY_COMMANDER_TASK_TREE_H
#define ARMY_COMMANDER_TASK_TREE_H

#include "army/commander/doctrine.h"

enum { ROOT_TASK = 0, NO_TASK = -1 };

struct task_state {
    bool active;
    bool has_held, has_lapsed; /* its conditions, for the latches */
    bool used, spent;
    int deaths;
};

struct task_tree {
    /* Borrowed. */
    const struct doctrine *doctrine;
    const struct intel *intel;
    const struct squad *squads;

    int phase;
    struct task_state tasks[MOST_SQUAD_TASKS];
    int task_of[MOST_SQUADS]; /* by squad; or NO_TASK */
};

/* Only the root is active, and no squad has a task. */
void task_tree_init(struct task_tree *tree, const struct doctrine *doctrine,
                    const struct intel *intel, const struct squad *squads);

/* Phases only go forward, to the last whose conditions hold. Each of these is true on a change. */
bool task_tree_review_phase(struct task_tree *tree);
bool task_tree_review_tasks(struct task_tree *tree);

void task_tree_count_death(struct task_tree *tree, int squad);

/* Whether two squads are under one task that a leader leads. */
bool task_tree_has_together(const struct task_tree *tree, int a, int b);

#endif
