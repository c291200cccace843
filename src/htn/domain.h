/*
 * What a planner can do: compound tasks, each with methods, each a list of subtasks that are
 * primitive steps or further tasks. A domain is read-only, and its memory belongs to its loader.
 */
#ifndef HTN_DOMAIN_H
#define HTN_DOMAIN_H

#include "htn/condition.h"

C_LINKAGE_BEGIN

enum { MOST_TASKS = 128, MOST_METHODS = 512, MOST_TASK_METHODS = 16 };

struct subtask {
    bool compound;
    step_id id; /* a task if compound, else a step */
};

struct method {
    const char *name;
    struct conditions when;
    const struct subtask *subtasks;
    int subtask_count; /* 0 for a task that is done already */
    int weight;
    bool fleeting;           /* a plan that starts from it is carried out, but never stored */
    struct conditions holds; /* its `while`: needed to begin, and then before each of its steps */
    const step_id *replies;  /* that it counts on from the other side, by subtask; or NULL */
};

struct task {
    const char *name;
    const char *says; /* the occasion for it in plain words, such as "When a customer waits" */
    int first_method, method_count;
    /* With neither of these, the first method that works is taken. */
    bool by_weight; /* methods are tried in a random order, drawn by weight */
    bool by_score;  /* all are tried, and the plan that the world rates highest is taken */
};

struct domain {
    const struct task *tasks;
    const struct method *methods; /* of all tasks, each task's side by side */
    int task_count, method_count;
};

/* The first condition that keeps a method from beginning, or NULL. */
static inline const struct condition *method_unmet(const struct method *method,
                                                   const struct world *world, const void *state)
{
    const struct condition *unmet = conditions_unmet(method->when, world, state);
    return unmet ? unmet : conditions_unmet(method->holds, world, state);
}

/* A task that no choice of methods could ever finish, because it can only recurse; or -1. */
int domain_find_endless_task(const struct domain *domain);

C_LINKAGE_END

#endif
