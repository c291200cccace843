/*
 * The opponent in a campaign duel. It is an ordinary brain that starts with its chains already
 * formed. The duel is ordinary too, except for the fighters' starting state.
 */
#ifndef CAMPAIGN_FOE_H
#define CAMPAIGN_FOE_H

#include "campaign/road.h"
#include "play/matchup.h"

struct road_foe {
    struct player_spec spec;
    struct duel opening; /* with the player in seat 0 */
    const struct network *habits;
    int known; /* how many of the first habits the player knows */
};

/* Returns the foe, in the arena, or NULL. */
const struct road_foe *foe_make(struct arena *arena, const struct run *run,
                                const struct site *site, struct error *error);

/* What the rival has heard of the player's duels so far. */
struct reputation {
    int answers[OCCASIONS][ACTION_COUNT];
    struct foe_notes notes; /* the answers that the rival expects */
};

struct reputation foe_reputation(const struct run *run);

#endif
