/*
 * A total-order, forward HTN planner. It breaks a task down, left to right, applying each step to
 * a copy of the state. When anything fails it returns to the latest choice of method, even one
 * inside a subtask that was already complete, and tries the next. Of a scored task it
 * tries every method, and keeps the best. It allocates nothing.
 */
#ifndef HTN_PLANNER_H
#define HTN_PLANNER_H

#include "base/rng.h"
#include "htn/domain.h"

C_LINKAGE_BEGIN

enum {
    PLAN_MOST_STEPS = 12,
    PLAN_MOST_METHODS = 32, /* in one plan, which also bounds its depth */
    PLAN_MOST_WORK = 2000,  /* methods tried in one search */
    PLAN_MOST_NOTES = 96,
    ANY_METHOD = -1
};

enum plan_result {
    PLAN_FOUND,
    PLAN_NONE,
    PLAN_TOO_LONG,
    PLAN_TOO_DEEP,
    PLAN_TOO_MUCH_WORK,
    PLAN_TOO_MANY_METHODS,
    PLAN_STATE_TOO_LARGE
};

struct plan {
    int step_count, method_count;
    int leading_count; /* of the methods, those that come before the first step */
    step_id steps[PLAN_MOST_STEPS];
    step_id replies[PLAN_MOST_STEPS];    /* that each step counts on, or NO_REPLY */
    uint16_t methods[PLAN_MOST_METHODS]; /* those it uses, the root's first */
};

enum plan_verdict {
    METHOD_TAKEN,
    METHOD_OUTSCORED,   /* it would work, but another of its task scores as much or more */
    METHOD_UNMET,       /* `unmet` is false */
    METHOD_STEP_FAILED, /* `step`, its own or a later one, cannot be taken */
    METHOD_DEAD_END     /* a task within or after it has no way through */
};

/* Why a method was taken or refused. */
struct plan_note {
    int depth, task, method;
    enum plan_verdict verdict;
    const struct condition *unmet;
    step_id step;
    double score; /* if its task is scored, and it would work */
};

struct plan_notes {
    int count; /* notes past PLAN_MOST_NOTES are dropped */
    struct plan_note note[PLAN_MOST_NOTES];
};

struct planner {
    const struct domain *domain;
    const struct world *world;
    struct rng *rng;          /* for tasks that draw their methods by weight */
    struct plan_notes *notes; /* added to, unless NULL */
    unsigned avoid;           /* a bit for each method of the root task that is not to be tried */
};

/* A plan has at least one step. Plans `task` from `state`, by the given method of it or by
 * ANY_METHOD. */
enum plan_result planner_plan(const struct planner *planner, const void *state, int task,
                              int method, struct plan *plan);

const char *plan_result_text(enum plan_result result);

C_LINKAGE_END

#endif
