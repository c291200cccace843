/*
 * A foe of the road. It is an ordinary brain, made from the campaign's, that starts with its chains
 * formed; the duel is an ordinary duel, but for how the fighters start.
 */
#ifndef CAMPAIGN_FOE_H
#define CAMPAIGN_FOE_H

#include "campaign/road.h"
#include "play/matchup.h"

/* What the road tells of a foe beforehand. */
struct road_foe {
    struct player_spec spec;
    struct duel opening; /* with the player in seat 0 */
    const struct network *habits;
    int known; /* of those, from the front */
};

/* It lives in the arena. */
const struct road_foe *foe_make(struct arena *arena, const struct run *run,
                                const struct encounter *encounter, struct error *error);

/* What the rival has heard of the player's duels so far. */
struct reputation {
    int answers[OCCASIONS][ACTION_COUNT];
    struct foe_notes notes; /* what it makes of them */
};

struct reputation foe_reputation(const struct run *run);

#endif
