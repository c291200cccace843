/*
 * What a scenario says of one side: its squads, its phases and its task tree. The tree declares
 * what needs doing; it never says who does it, and lists no transitions. All of it is read-only.
 */
#ifndef ARMY_COMMANDER_TREE_SPEC_H
#define ARMY_COMMANDER_TREE_SPEC_H

#include "army/squad/squad.h"
#include "htn/condition.h"

enum { MOST_SQUADS = 128, MOST_SQUAD_TASKS = 128, MOST_PHASES = 16 };

enum latch { LATCH_NONE, LATCH_ON, LATCH_OFF };

/* What a squad must have to take a task. `mounted` and `leader` are ANY, false or true. */
struct filter {
    int class;
    int mounted, leader;
};

/* Tasks form a tree, stored depth first. Task 0 is the root, which keeps the unassigned squads. */
struct squad_task {
    const char *name;
    int parent, depth, end; /* `end` is just past its last descendant */
    int priority;
    struct conditions when;
    int capacity; /* in units */
    struct filter filter;
    bool has_order; /* or else it only passes squads to its children */
    struct order order;
    enum latch latch;
    bool single_use;
    int exhausted_by; /* deaths; or 0 */
    bool led;         /* other squads may join only while a leader's squad has the task */
};

struct phase {
    const char *name;
    struct conditions when;
};

struct tree_spec {
    const char *name;
    struct cell home;
    const struct squad_setup *squads;
    const struct squad_task *tasks;
    const struct phase *phases; /* the first has no conditions */
    int squad_count, task_count, phase_count;
};

#endif
