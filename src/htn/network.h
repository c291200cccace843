/*
 * The chain network: a cache of plans, which gives a mind its habits.
 *
 * A link is a task together with the method that was once chosen for it and the steps that came of
 * that. A chain is a few links that were expected to follow one another. The network is a list of
 * chains, the most recently used first. A decision recycles a chain or creates one, deletes what
 * is over capacity, and executes a step; the numbered functions below are those four steps.
 *
 * A network is one block, with room for only as many links as its chains can have.
 */
#ifndef HTN_NETWORK_H
#define HTN_NETWORK_H

#include "htn/planner.h"

C_LINKAGE_BEGIN

enum {
    LINK_MOST_GUARDS = 4,
    CHAIN_MOST_LINKS = 16,
    CHAIN_MOST_CLASS_FACTS = 4,
    NETWORK_MOST_CHAINS = 256,
    NO_CHAIN = -1
};

/* What becomes of a link once its steps are done. */
enum after_use {
    AFTER_USE_ROTATE, /* it goes to the end of its chain */
    AFTER_USE_DROP,   /* it is removed, and so is a chain that it leaves empty */
    AFTER_USE_KEEP    /* it stays, and the chain offers its next link, or else its first */
};

struct link {
    uint16_t method;
    uint8_t task;
    uint8_t step_count;
    step_id steps[PLAN_MOST_STEPS];
    /* The nested methods with conditions that led to the first step. If guard_count is over
     * LINK_MOST_GUARDS, the link is never recycled. */
    uint16_t guards[LINK_MOST_GUARDS];
    uint8_t guard_count;
    /* The methods below the root, in the order of planning, each by its number within its task. */
    uint8_t nested_count, nested[PLAN_MOST_METHODS - 1];
    uint8_t steps_played; /* the most of its steps that were ever played, or are known */
    uint16_t played;      /* times that its first step was taken, up to UINT16_MAX */
    float gain;           /* of its first step when it was planned, if its task is scored */
};

/* The values of the class facts when a chain was made. It is recycled only while they match. */
struct chain_class {
    int value[CHAIN_MOST_CLASS_FACTS];
};

struct chain {
    struct chain_class made_in;
    int length;
    int next;           /* the link on offer, or under way; always 0 unless links are kept */
    int recycled;       /* how many times */
    struct link *links; /* owned by the network; outside one, the caller provides the array */
};

struct network {
    int capacity, longest; /* the most chains, and the most links in a chain */
    enum after_use after_use;
    int count;
    /* A copy of the front chain's link, which outlives the chain when the capacity is 0. */
    struct link running;
    int steps_done;
    bool adrift;           /* the running link belongs to no stored chain */
    struct chain chains[]; /* as many as the capacity */
};

/* One mind's progress through its link, when minds share a network. Zeroed, it has no link. */
struct bookmark {
    struct link running;
    int steps_done;
};

struct link_place {
    int chain, link;
};

/* Whether a stored link suits the present. */
struct link_test {
    bool (*passes)(const void *context, const struct link *link);
    const void *context;
};

/* An empty network, to be given to free(). */
struct network *network_new(int capacity, int longest, enum after_use after_use);
void network_clear(struct network *network);

/* Replaces the chains of `network` with those of `from`, which must fit. */
void network_copy_chains(struct network *network, const struct network *from);

static inline const struct link *network_link(const struct network *network,
                                              struct link_place place)
{
    return &network->chains[place.chain].links[place.link];
}

/* A chain offers its next link and, failing that, its first. */
static inline bool chain_offers(const struct chain *chain, int link)
{
    return link == chain->next || link == 0;
}

/* Returns the first usable link on offer for `task` in a chain of this class, or NO_CHAIN. */
struct link_place network_find(const struct network *network, int task,
                               const struct chain_class *present, struct link_test usable);

/* 1. Brings a chain forward, and begins a link that it offers. */
void network_recycle(struct network *network, struct link_place place);

/* 2. Puts a new chain at the front, and begins it.
 * 3. If that is one too many, deletes the least recently used, gives its first link, and is true.
 */
bool network_create(struct network *network, const struct chain *chain, struct link *forgotten);

/* Or else: begins a link that is not to be stored. */
void network_improvise(struct network *network, const struct link *link);

/* Removes a chain, while no link is under way. */
void network_remove(struct network *network, int chain);

/* 4. Takes the next step of the running link. `emptied` tells if that used up its chain. */
step_id network_execute(struct network *network, bool *emptied);

/* Whether a link has begun and has steps left. */
static inline bool network_busy(const struct network *network)
{
    return network->steps_done < network->running.step_count;
}

/* Gives up the running link. It stays where it is, and starts over when it is next recycled. */
void network_abandon(struct network *network);

/* Gives up the running link as if it were done, so that its chain moves on to the next. */
void network_skip(struct network *network);

/* Whether the running link is that of the front chain. */
static inline bool network_runs_front(const struct network *network)
{
    return network->count > 0 && !network->adrift;
}

/* Minds may take turns with one network. A mind that leaves takes its running link with it, and
 * that link's chain moves on as if the link were finished. */
struct bookmark network_leave(struct network *network);
void network_enter(struct network *network, const struct bookmark *bookmark);

C_LINKAGE_END

#endif
