#include "campaign/run_rng.h"

#include <assert.h>

#include "campaign/campaign.h"

/* No game has this number, and no field. */
static const uint64_t RUN_DICE = UINT64_MAX - 1;

struct rng run_rng(uint64_t seed, enum run_stream lot, int number)
{
    return dice_stream(dice_for(seed, RUN_DICE), number, (int)lot);
}

int lots_deal(struct rng shuffle, int count, int place)
{
    assert(count > 0 && count <= MOST_LISTED && place >= 0);
    int pack[MOST_LISTED] = {0};
    for (int card = 0; card < count; card++) {
        const int other = rng_below(&shuffle, card + 1);
        pack[card] = pack[other];
        pack[other] = card;
    }
    return pack[place % count];
}
