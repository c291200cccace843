#include "htn/behaviour.h"

#include <string.h>

struct auction {
    const struct behaviour *behaviours;
    const struct world *world;
    const void *state;
    struct bids *bids;
};

struct offer {
    int leaf, bid;
};

static int raised(const struct auction *auction, const struct behaviour *behaviour, int bid)
{
    for (int i = 0; i < behaviour->raise_count; i++)
        if (conditions_hold(behaviour->raises[i].when, auction->world, auction->state))
            bid += behaviour->raises[i].by;
    return clamp_int(bid, LOWEST_BID, HIGHEST_BID);
}

/* The best offer among the siblings from `first` up to `end`. */
static struct offer best_offer(const struct auction *auction, int first, int end)
{
    struct offer best = {-1, 0};
    for (int i = first; i < end; i = auction->behaviours[i].end) {
        const struct behaviour *behaviour = &auction->behaviours[i];
        if (!conditions_hold(behaviour->when, auction->world, auction->state))
            continue;
        struct offer offer = {i, behaviour->weight};
        if (behaviour->task < 0)
            offer = best_offer(auction, i + 1, behaviour->end);
        if (offer.leaf < 0)
            continue;
        offer.bid = raised(auction, behaviour, offer.bid);
        auction->bids->of[i] = (uint8_t)offer.bid;
        if (offer.bid > best.bid)
            best = offer;
    }
    return best;
}

int behaviour_choose(const struct brain *brain, const struct world *world, const void *state,
                     struct bids *bids)
{
    const struct auction auction = {brain->behaviours, world, state, bids};
    memset(bids, 0, sizeof *bids);
    return best_offer(&auction, 0, brain->behaviour_count).leaf;
}
