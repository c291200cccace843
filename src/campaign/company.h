/* The soldiers of a run, living and fallen. It is flat, and is copied by assignment. */
#ifndef CAMPAIGN_COMPANY_H
#define CAMPAIGN_COMPANY_H

#include "campaign/campaign.h"

enum { MOST_SOLDIERS = 64, STILL_STANDING = -1 };

struct soldier {
    const char *name;
    int class; /* in the campaign's armoury */
    int rank;  /* and it has as many traits */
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

/* As many as there is room for. Each takes the emptiest station. */
void company_recruit(struct company *company, int count);

/* Those of the lowest rank rise by one. */
void company_promote_lowest(struct company *company, int count);

/* After a battle: those who `fell` are lost, but for the `saved` highest in rank; and the others
 * who fought rise. Returns how many were saved. */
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

/* The trait that came, or will come, with that rank. */
const struct bonus *company_trait(const struct company *company, int soldier, int rank);

/* Its rank and traits together, under the name of the rank. */
struct bonus company_bonus(const struct company *company, int soldier);

#endif
