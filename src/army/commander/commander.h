/* The commander keeps the task tree up to date, and gives out its tasks again when that is due. */
#ifndef ARMY_COMMANDER_COMMANDER_H
#define ARMY_COMMANDER_COMMANDER_H

#include "army/commander/task_tree.h"

struct commander {
    struct task_tree tree;
    bool uses_tree;               /* or else all squads have the root's order */
    bool must_reassign;           /* set by whoever changes the squads */
    struct squad *squads;         /* borrowed, and given orders */
    struct army_reports *reports; /* borrowed, and added to */
};

/* As each round begins. Under a human it gives no orders, but keeps up, to be ready to take over.
 */
void commander_review(struct commander *commander);

#endif
