/*
 * Assigns squads to tasks. Squads start at the root of the task tree and move down. A task's active
 * children are filled by priority, the highest first; among equals, the cheapest pair of squad and
 * task that fits goes first. A squad that ends on a task with no order goes back to the parent.
 */
#ifndef ARMY_COMMANDER_ALLOCATOR_H
#define ARMY_COMMANDER_ALLOCATOR_H

#include "army/commander/task_tree.h"

/* Sets each squad's task, or NO_TASK if it is empty or broken. Records the reasons in the tree. */
void allocate_squads(struct task_tree *tree, int *task_of);

#endif
