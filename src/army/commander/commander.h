/* The commander keeps the task tree up to date, and reassigns the squads when something changes. */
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

/* Call as each round begins. Under a human it updates the tree but gives no orders. */
void commander_review(struct commander *commander);

#endif
