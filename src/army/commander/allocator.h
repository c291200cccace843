/*
 * Squads drop in at the root of the task tree and trickle down. At each task its active children
 * are filled by priority, the highest first; among equals, the cheapest pair of squad and task that
 * fits goes first. A squad that finds no order at the end of a branch comes back up.
 */
#ifndef ARMY_COMMANDER_ALLOCATOR_H
#define ARMY_COMMANDER_ALLOCATOR_H

#include "army/commander/task_tree.h"

/* Gives the task that each squad should now have: NO_TASK if it is empty or broken. The tree
 * keeps the reasons. */
void allocate_squads(struct task_tree *tree, int *task_of);

#endif
