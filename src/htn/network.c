#include "htn/network.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

_Static_assert(MOST_TASKS <= UINT8_MAX && PLAN_MOST_METHODS <= UINT8_MAX, "a link counts in bytes");

struct network *network_new(int capacity, int longest, enum after_use after_use)
{
    assert(capacity >= 0 && capacity <= NETWORK_MOST_CHAINS);
    assert(longest >= 1 && longest <= CHAIN_MOST_LINKS);
    const size_t each = sizeof(struct chain) + (size_t)longest * sizeof(struct link);
    struct network *network = memory_new(1, sizeof *network + (size_t)capacity * each);
    network->capacity = capacity;
    network->longest = longest;
    network->after_use = after_use;
    /* Each chain, used or not, owns a slice of the links, and keeps it when chains are moved. */
    struct link *room = (struct link *)&network->chains[capacity];
    for (int i = 0; i < capacity; i++)
        network->chains[i].links = room + i * longest;
    return network;
}

static void append(struct network *network, const struct chain *chain)
{
    assert(network->count < network->capacity);
    assert(chain->length >= 1 && chain->length <= network->longest);
    struct chain *copy = &network->chains[network->count++];
    struct link *room = copy->links;
    *copy = *chain;
    copy->links = memcpy(room, chain->links, (size_t)chain->length * sizeof *room);
}

void network_clear(struct network *network)
{
    network->count = 0;
    network_abandon(network);
}

void network_copy_chains(struct network *network, const struct network *from)
{
    network_clear(network);
    for (int i = 0; i < from->count; i++)
        append(network, &from->chains[i]);
}

void network_abandon(struct network *network)
{
    network->running.step_count = 0;
    network->steps_done = 0;
}

/* Brings a chain forward, and begins the link that it offers. */
static void begin_at_front(struct network *network, int from)
{
    const struct chain chain = network->chains[from];
    memmove(&network->chains[1], &network->chains[0], (size_t)from * sizeof chain);
    network->chains[0] = chain;
    network->running = chain.links[chain.next];
    network->steps_done = 0;
    network->adrift = false;
}

static bool answers(const struct link *link, int task, struct link_test usable)
{
    return link->task == task && usable.passes(usable.context, link);
}

struct link_place network_find(const struct network *network, int task,
                               const struct chain_class *present, struct link_test usable)
{
    for (int i = 0; i < network->count; i++) {
        const struct chain *chain = &network->chains[i];
        if (memcmp(&chain->made_in, present, sizeof *present) != 0)
            continue;
        if (answers(&chain->links[chain->next], task, usable))
            return (struct link_place){i, chain->next};
        if (chain->next > 0 && answers(&chain->links[0], task, usable))
            return (struct link_place){i, 0};
    }
    return (struct link_place){NO_CHAIN, 0};
}

void network_recycle(struct network *network, struct link_place place)
{
    assert(place.chain >= 0 && place.chain < network->count);
    struct chain *found = &network->chains[place.chain];
    assert(chain_offers(found, place.link));
    found->next = place.link;
    found->recycled++;
    begin_at_front(network, place.chain);
}

bool network_create(struct network *network, const struct chain *chain, struct link *forgotten)
{
    if (network->capacity == 0) {
        network_improvise(network, &chain->links[0]);
        *forgotten = chain->links[0];
        return true;
    }
    const bool full = network->count == network->capacity;
    if (full)
        *forgotten = network->chains[--network->count].links[0];
    append(network, chain);
    begin_at_front(network, network->count - 1);
    return full;
}

void network_improvise(struct network *network, const struct link *link)
{
    network_enter(network, &(struct bookmark){*link, 0});
}

void network_remove(struct network *network, int chain)
{
    assert(chain >= 0 && chain < network->count && !network_busy(network));
    const struct chain removed = network->chains[chain];
    memmove(&network->chains[chain], &network->chains[chain + 1],
            (size_t)(--network->count - chain) * sizeof(struct chain));
    network->chains[network->count] = removed;
}

static void retire_link(struct chain *chain, enum after_use after_use)
{
    if (after_use == AFTER_USE_KEEP) {
        chain->next = (chain->next + 1) % chain->length;
        return;
    }
    const struct link used = chain->links[0];
    memmove(&chain->links[0], &chain->links[1], (size_t)(chain->length - 1) * sizeof used);
    if (after_use == AFTER_USE_ROTATE)
        chain->links[chain->length - 1] = used;
    else
        chain->length--;
}

static void count_step(struct link *link, int steps_done)
{
    if (steps_done == 1 && link->played < UINT16_MAX)
        link->played++;
    link->steps_played = (uint8_t)max_int(link->steps_played, steps_done);
}

/* Retires the front chain's current link. Returns true if that left the chain empty. */
static bool retire_front(struct network *network)
{
    retire_link(&network->chains[0], network->after_use);
    const bool emptied = network->chains[0].length == 0;
    if (emptied)
        network_remove(network, 0);
    return emptied;
}

step_id network_execute(struct network *network, bool *emptied)
{
    assert(network_busy(network));
    const step_id step = network->running.steps[network->steps_done++];
    struct chain *front = &network->chains[0];
    *emptied = false;
    if (!network_runs_front(network))
        return step;

    count_step(&front->links[front->next], network->steps_done);
    *emptied = !network_busy(network) && retire_front(network);
    return step;
}

void network_skip(struct network *network)
{
    const bool holds_front = network_busy(network) && network_runs_front(network);
    network_abandon(network);
    if (holds_front)
        retire_front(network);
}

struct bookmark network_leave(struct network *network)
{
    const struct bookmark bookmark = {network->running, network->steps_done};
    network_skip(network);
    return bookmark;
}

void network_enter(struct network *network, const struct bookmark *bookmark)
{
    network->running = bookmark->running;
    network->steps_done = bookmark->steps_done;
    network->adrift = true;
}
