/*
 * A brain: what to want, and the tasks that can get it. It is read-only and shared by every mind
 * that uses it, on any thread. Its memory belongs to its loader.
 */
#ifndef HTN_BRAIN_H
#define HTN_BRAIN_H

#include "htn/network.h"

C_LINKAGE_BEGIN

enum { MOST_BEHAVIOURS = 128, LOWEST_BID = 1, HIGHEST_BID = 100 };

/* A change to a bid, made when its conditions hold. */
struct raise {
    int by;
    struct conditions when;
};

/* Behaviours form a tree, stored depth first. A leaf wants a task; a branch wants what its best
 * child wants, and its conditions must hold for any child to bid. */
struct behaviour {
    const char *name;
    struct conditions when;
    int weight;
    const struct raise *raises;
    int raise_count;
    int task; /* -1 for a branch */
    bool interrupts;
    int depth;
    int end; /* the index just past its last descendant */
};

struct step_name {
    char text[64];
};

/* The words that one kind of brain is written in. */
struct language {
    const struct vocabulary *vocabulary;
    bool (*parse_step)(const char *text, step_id *step, struct error *error);
    struct step_name (*name_step)(step_id step);
    bool has_replies; /* its world has `apply_against`, so a method may count on a reply */
};

struct brain {
    const char *name, *about;
    const struct language *language;
    struct domain domain;
    const struct behaviour *behaviours;
    int behaviour_count;
};

/* The parameters of a mind, which settings can change without touching its brain. */
struct tuning {
    int capacity, length;
    enum after_use after_use;
    int class_facts[CHAIN_MOST_CLASS_FACTS], class_count;
    bool replaces; /* a new chain replaces one of its class that offers the same task */
    /* A scored task's link is recycled only while it has this share of its stored gain. */
    double keep;
    bool single_steps; /* every plan is cut to its first step */
};

/* Checks that the brain and tuning are within a mind's limits, and their indices in range. */
bool brain_check(const struct brain *brain, const struct tuning *tuning, struct error *error);

/* The first term of any of its conditions that passes the test, or NULL. */
typedef bool term_test(const void *context, const struct condition *term);
const struct condition *brain_find_term(const struct brain *brain, term_test *test,
                                        const void *context);

C_LINKAGE_END

#endif
