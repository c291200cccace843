/* A run's road: the sites at each fork, the modifiers in force, and the rewards on offer. */
#ifndef CAMPAIGN_ROAD_H
#define CAMPAIGN_ROAD_H

#include "campaign/run.h"

/* The fight that one way of a fork leads to. `number` is the way's index in the fork. */
struct site {
    int stop, number;
    const struct way *way;
    const char *name;             /* of the foe, or of the army's leader */
    const struct foe_kind *foe;   /* of a duel */
    const struct army_kind *army; /* of a battle */
    bool is_rival;
};

/* Returns how many ways the fork at `stop` has, given the modifiers that the run holds now. */
int road_ways(const struct run *run, int stop);

struct site road_site(const struct run *run, int stop, int way);

/* Returns the site that the player chose at `stop`. */
static inline struct site road_chosen(const struct run *run, int stop)
{
    return road_site(run, stop, run->stop_records[stop].way);
}

struct modifier_list {
    const struct modifier *modifiers[2 * MOST_STOPS + MOST_OFFERS];
    int count;
};

/* Returns the spoils and rewards that apply to any fight still to come. */
struct modifier_list road_held_modifiers(const struct run *run);

/* Returns the sum of the terms of the stop, the tiers, the way, and held spoils and rewards. */
struct terms road_terms(struct arena *arena, const struct run *run,
                        const struct site *site);

/* The rewards on offer once the fight at the current stop is won. */
struct offers {
    int reward[MOST_OFFERS]; /* indices into the campaign's rewards */
    int count;
};

struct offers road_offers(const struct run *run);

/* Applies the user's settings to the opponent at `stop`, except any that a held reward or spoils
 * overrides. */
void road_apply_settings(const struct run *run, int stop, struct settings *settings);

#endif
