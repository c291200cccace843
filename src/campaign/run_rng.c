#include "campaign/run_rng.h"

#include <assert.h>

#include "campaign/campaign.h"

/* A game number that no game or generated field uses. */
static const uint64_t RUN_DICE = UINT64_MAX - 1;

struct rng run_rng(uint64_t seed, enum run_stream stream, int number)
{
    return dice_stream(dice_for(seed, RUN_DICE), number, (int)stream);
}

int shuffled_index(struct rng shuffle, int count, int place)
{
    assert(count > 0 && count <= MOST_LISTED && place >= 0);
    int order[MOST_LISTED] = {0};
    for (int i = 0; i < count; i++) {
        const int other = rng_below(&shuffle, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order[place % count];
}
