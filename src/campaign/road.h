/* A run's road: the map of its sites, the modifiers in force, and the rewards on offer. */
#ifndef CAMPAIGN_ROAD_H
#define CAMPAIGN_ROAD_H

#include "campaign/run.h"

/* What one way of a fork leads to. `number` is the way's index in the fork. */
struct site {
    int stop, number;
    const struct way *way;
    enum fight fight;
    const char *name;               /* of the foe, or of the enemy's leader */
    const struct foe_kind *foe;     /* of a duel */
    const struct army_kind *army;   /* of a battle */
    const struct road_event *event; /* or NULL */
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

/* Whether every way of the stop before leads to every way of this one. */
bool road_is_junction(const struct run *run, int stop);

/* Whether way `from` of the stop before leads to way `to` of this one. */
bool road_leads(const struct run *run, int stop, int from, int to);

/* Whether that way of the present fork can be taken. */
bool road_is_open(const struct run *run, int way);

struct modifier_list {
    const struct modifier *modifiers[2 * MOST_STOPS + MOST_GAINS + MOST_OFFERS];
    int count;
};

/* Returns the spoils, deeds and rewards that apply to any fight still to come. */
struct modifier_list road_held_modifiers(const struct run *run);

/* Returns the sum of the terms of the stop, the tiers, the way, the foe, and what is held. */
struct terms road_terms(struct arena *arena, const struct run *run, const struct site *site);

/* Returns one of those terms, at the site that the run has come to. */
int road_amount(const struct run *run, enum term term);

/* Draws a reward of each kind in turn: for a prize at the present stop, or for its trader. */
struct offers road_prize(const struct run *run, struct choices kinds);
struct offers road_stock(const struct run *run, struct choices kinds);

/* Applies the user's settings to the opponent, except any that a held modifier overrides. */
void road_apply_settings(const struct run *run, const struct site *site, struct settings *settings);

#endif
