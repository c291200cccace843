#include "htn/network.h"

#include <string.h>

#include "base/memory.h"

struct network *network_new(int capacity, enum after_use after_use)
{
    struct network *network =
        memory_new(1, sizeof *network + (size_t)(capacity + 1) * sizeof(struct chain));
    network->capacity = capacity;
    network->after_use = after_use;
    return network;
}

void network_clear(struct network *network)
{
    network->count = 0;
    network_abandon(network);
}

void network_copy_chains(struct network *network, const struct network *from)
{
    network_clear(network);
    network->count = from->count;
    memcpy(network->chains, from->chains, (size_t)from->count * sizeof *from->chains);
}

void network_abandon(struct network *network)
{
    network->running.step_count = 0;
    network->steps_done = 0;
}

/* Puts `chain` first, over the top of the one at `gap`, and begins the link it offers. */
static void begin_at_front(struct network *network, const struct chain *chain, int gap)
{
    memmove(&network->chains[1], &network->chains[0], (size_t)gap * sizeof *chain);
    network->chains[0] = *chain;
    network->running = chain->links[chain->next];
    network->steps_done = 0;
}

static bool offers(const struct chain *chain, int link, int task, struct link_test usable)
{
    return chain->links[link].task == task && usable.passes(usable.context, &chain->links[link]);
}

bool network_recycle(struct network *network, int task, const struct chain_class *class,
                     struct link_test usable)
{
    for (int i = 0; i < network->count; i++) {
        const struct chain *chain = &network->chains[i];
        if (memcmp(&chain->class, class, sizeof *class) != 0)
            continue;
        const bool goes_on = offers(chain, chain->next, task, usable);
        if (!goes_on && !(chain->next > 0 && offers(chain, 0, task, usable)))
            continue;

        struct chain found = *chain;
        found.next = goes_on ? found.next : 0;
        found.recycled++;
        begin_at_front(network, &found, i);
        return true;
    }
    return false;
}

void network_create(struct network *network, const struct chain *chain)
{
    begin_at_front(network, chain, network->count++);
}

bool network_delete(struct network *network, struct link *forgotten)
{
    if (network->count <= network->capacity)
        return false;
    *forgotten = network->chains[--network->count].links[0];
    return true;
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

step_id network_execute(struct network *network, bool *emptied)
{
    const step_id step = network->running.steps[network->steps_done++];
    struct chain *front = &network->chains[0];
    *emptied = false;
    if (!network_busy(network) && network->count > 0) {
        retire_link(front, network->after_use);
        *emptied = front->length == 0;
        if (*emptied)
            memmove(front, front + 1, (size_t)--network->count * sizeof *front);
    }
    return step;
}
