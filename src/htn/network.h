/*
 * The chain network: a cache of plans, which gives a mind its habits.
 *
 * A link is a task together with the method that was once chosen for it and the steps that came of
 * that. A chain is a few links that were expected to follow one another. The network is a list of
 * chains, the most recently used first. A decision recycles a chain or creates one, deletes what
 * is over capacity, and executes a step; the four functions below are those four steps.
 *
 * A network is one block with no pointers in it, so it can be copied or saved as it is.
 */
#ifndef HTN_NETWORK_H
#define HTN_NETWORK_H

#include "htn/planner.h"

enum { CHAIN_MOST_LINKS = 16, CHAIN_MOST_CLASS_FACTS = 4, NETWORK_MOST_CHAINS = 256 };

/* What becomes of a link once its steps are done. */
enum after_use {
    AFTER_USE_ROTATE, /* it goes to the end of its chain */
    AFTER_USE_DROP,   /* it is removed, and so is a chain that it leaves empty */
    AFTER_USE_KEEP    /* it stays, and the chain offers its next link, or else its first */
};

struct link {
    uint16_t task, method;
    uint16_t step_count;
    step_id steps[PLAN_MOST_STEPS];
};

/* The surroundings in which a chain was made, and outside which it is not recycled. */
struct chain_class {
    int value[CHAIN_MOST_CLASS_FACTS];
};

struct chain {
    struct chain_class class;
    int length;
    int next;     /* the link on offer, or under way; always 0 unless links are kept */
    int recycled; /* how many times */
    struct link links[CHAIN_MOST_LINKS];
};

struct network {
    int capacity;
    enum after_use after_use;
    int count;
    /* A copy of the front chain's link, which outlives the chain when the capacity is 0. */
    struct link running;
    int steps_done;
    struct chain chains[]; /* capacity + 1, since a chain is created before one is deleted */
};

/* Whether a stored link suits the present. */
struct link_test {
    bool (*passes)(const void *context, const struct link *link);
    const void *context;
};

/* An empty network, to be given to free(). */
struct network *network_new(int capacity, enum after_use after_use);
void network_clear(struct network *network);

/* Gives it the chains of another, which has no more than it can hold. */
void network_copy_chains(struct network *network, const struct network *from);

/* 1. Brings forward the foremost usable chain of this class that offers `task`, and begins it. */
bool network_recycle(struct network *network, int task, const struct chain_class *class,
                     struct link_test usable);

/* 2. Puts a new chain at the front, and begins it. */
void network_create(struct network *network, const struct chain *chain);

/* 3. Removes the least recently used chain if there is one too many, and gives its first link. */
bool network_delete(struct network *network, struct link *forgotten);

/* 4. Takes the next step of the running link. `emptied` tells if that used up its chain. */
step_id network_execute(struct network *network, bool *emptied);

/* Whether a link has begun and has steps left. */
static inline bool network_busy(const struct network *network)
{
    return network->steps_done < network->running.step_count;
}

/* Gives up the running link. It stays where it is, and starts over when it is next recycled. */
void network_abandon(struct network *network);

#endif
