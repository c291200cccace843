/* The soldiers of a run, living and fallen. A company can be copied by assignment. */
#ifndef CAMPAIGN_COMPANY_H
#define CAMPAIGN_COMPANY_H

#include "campaign/campaign.h"

enum { MOST_SOLDIERS = 64, STILL_STANDING = -1 };

struct soldier {
    const char *name;
    int class;                  /* among those of the campaign's company */
    int rank;                   /* also the number of its traits */
    uint8_t traits[MOST_RANKS]; /* of the campaign's; the first came with rank 1 */
    int lesson; /* the reward that it teaches the captain while it lives, or NO_REWARD */
    enum station station;
    int fell_at; /* a stop, or STILL_STANDING */
};

struct company {
    const struct campaign *campaign;
    uint64_t seed;
    struct soldier soldiers[MOST_SOLDIERS]; /* in the order in which they joined */
    int count;
};

struct company company_new(const struct campaign *campaign, uint64_t seed);

/* Adds up to `count` soldiers, as room allows. Each takes the emptiest station. */
void company_recruit(struct company *company, int count);

bool company_can_promote(const struct company *company, int soldier);

/* Raises the soldier by a rank, with that trait. */
void company_promote(struct company *company, int soldier, int trait);

/* Returns a trait for the soldier's next rank. The first is the one that it gets if nobody chooses.
 */
int company_next_trait(const struct company *company, int soldier, int which);

/* Promotes the `count` soldiers of lowest rank, by one rank each. */
void company_promote_lowest(struct company *company, int count);

/* The soldiers who `fell` die, except the `saved` highest in rank. The others who fought are
 * promoted, unless the player chooses promotions. Returns how many were saved. */
int company_after_battle(struct company *company, const bool fell[MOST_SOLDIERS], int saved,
                         int stop);

struct company_strength {
    int standing, fielded, healers, ranks;
};

struct company_strength company_strength(const struct company *company);

static inline bool soldier_is_fielded(const struct soldier *soldier)
{
    return soldier->fell_at == STILL_STANDING && soldier->station != STATION_CAMP;
}

const struct unit_class *company_class(const struct company *company, int soldier);

/* Returns the trait that the soldier gained at that rank. */
const struct bonus *company_trait(const struct company *company, int soldier, int rank);

/* Returns the sum of the soldier's rank and traits, with the name of the rank. */
struct bonus company_bonus(const struct company *company, int soldier);

#endif
