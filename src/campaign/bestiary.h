/*
 * What the player has seen of each kind of foe, in all runs. It is kept with the player's progress,
 * and is only ever shown: no run depends on it.
 */
#ifndef CAMPAIGN_BESTIARY_H
#define CAMPAIGN_BESTIARY_H

#include "campaign/campaign.h"
#include "record/progress.h"
#include "record/session.h"

enum { MOST_PLANS_SEEN = 16 };

struct beast {
    struct score duels;
    const char *plans[MOST_PLANS_SEEN]; /* as "Haymaker: attack, attack, attack" */
    int plan_count;
};

/* Its text is that of `progress`. */
struct beast bestiary_find(const struct progress *progress, const struct foe_kind *kind);

/* Adds a finished duel, and each plan that the foe began in it. A failure to write is ignored. */
void bestiary_add(const struct foe_kind *kind, const struct session *duel);

#endif
