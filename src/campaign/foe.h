/*
 * The opponent in a campaign duel, and how the duel starts. It is an ordinary brain with an
 * ordinary fighter, both put together from documents, so that a recording of the duel holds them
 * whole.
 */
#ifndef CAMPAIGN_FOE_H
#define CAMPAIGN_FOE_H

#include "campaign/habits.h"
#include "play/matchup.h"

struct road_foe {
    struct player_spec spec;
    const struct fighter_file *own_fighter; /* the player's, or NULL */
    struct duel opening;                    /* with the player in seat 0 */
    struct rules rules[SEATS];              /* of the fighters in it, if they have builds */
    const struct network *habits;           /* or NULL */
    int known;                              /* how many of the first habits the player knows */
    const struct combo *copied[MOST_HELD_COMBOS]; /* from the player */
    int copied_count;
};

/* Returns the foe, in the arena, or NULL. */
const struct road_foe *foe_make(struct arena *arena, const struct run *run, const struct site *site,
                                struct error *error);

#endif
