/* A stored link as the tree that it was planned from: task, method, and then tasks and steps. */
#ifndef HTN_PLAN_TREE_H
#define HTN_PLAN_TREE_H

#include "htn/network.h"

C_LINKAGE_BEGIN

enum { NO_METHOD = -1 };

struct plan_node {
    int depth;
    int task, method;         /* NO_METHOD for a step */
    int first_step, end_step; /* the steps of the link that come under it */
    step_id reply;            /* that a step counts on, or NO_REPLY */
};

/* Each node comes before those under it. */
struct plan_tree {
    int count;
    struct plan_node node[PLAN_MOST_METHODS + PLAN_MOST_STEPS];
};

/* A link that does not say which nested methods it took has its steps right under its root. */
void plan_tree_of(const struct domain *domain, const struct link *link, struct plan_tree *tree);

/* The reply that a step of the link counts on, or NO_REPLY. */
step_id link_reply(const struct domain *domain, const struct link *link, int step);

/* The first `while` condition that is false, of the methods that a step comes under; or NULL. */
const struct condition *link_unmet(const struct domain *domain, const struct link *link, int step,
                                   const struct world *world, const void *state);

C_LINKAGE_END

#endif
