/*
 * What lies on a run's road: the meetings at each fork, the modifiers in force,
 * and the rewards on offer.
 */
#ifndef CAMPAIGN_ROAD_H
#define CAMPAIGN_ROAD_H

#include "campaign/run.h"

/* One way of one fork. */
struct encounter {
    int stop, number;
    const struct way *way;
    const char *name;             /* of the foe, or of the army's leader */
    const struct foe_kind *foe;   /* of a duel */
    const struct army_kind *army; /* of a battle */
    bool is_rival;
};

/* How many ways the fork at that stop has, by what the run holds now. */
int road_ways(const struct run *run, int stop);

struct encounter road_encounter(const struct run *run, int stop, int way);

/* The one that was chosen at a stop. */
static inline struct encounter road_chosen(const struct run *run, int stop)
{
    return road_encounter(run, stop, run->stop_records[stop].way);
}

/* The spoils and rewards that the run holds for the fight at that stop, the oldest first. */
struct modifier_list {
    const struct modifier *modifiers[2 * MOST_STOPS + MOST_OFFERS];
    int count;
};

/* Those that it holds for any fight still to come. */
struct modifier_list road_held_modifiers(const struct run *run);

/* All that bears on a meeting: the stop, the tiers, the way and the holdings. */
struct terms road_terms(struct arena *arena, const struct run *run,
                        const struct encounter *encounter);

/* Once the fight at the present stop is won. */
struct offers {
    int reward[MOST_OFFERS]; /* in the campaign */
    int count;
};

struct offers road_offers(const struct run *run);

/* Gives the opponent of that stop the user's settings, but for any that a reward or spoils held by
 * the run has promised otherwise. */
void road_apply_settings(const struct run *run, int stop, struct settings *settings);

#endif
