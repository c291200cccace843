/*
 * A clump is what a squad knows: who and what is in its region. One query of the spatial index
 * serves all its units, and is made again only when they near the region's edge or something is
 * thrown into it. Those who walk in meanwhile are added as they come; those who fall or slip out of
 * sight stay listed, so a reader checks.
 */
#ifndef ARMY_UNIT_CLUMP_H
#define ARMY_UNIT_CLUMP_H

#include "base/id_list.h"
#include "skirmish/view.h"

enum { CLUMP_MOST_POTS = 16 };

/* A zeroed clump is empty, and stale. */
struct clump {
    struct area region;
    bool fresh;
    struct id_list allies, enemies;
    uint64_t *listed; /* a bit for each unit of the battle */
    int vehicles;
    struct cell pots[CLUMP_MOST_POTS];
    int pot_count;
};

void clump_free(struct clump *clump);

/* How far about itself a unit needs to know. */
static inline int clump_radius(const struct view *view)
{
    return view->setup->sight + 1;
}

bool clump_serves(const struct clump *clump, const struct view *view, struct cell at);

/* The perception query. */
void clump_refresh(struct clump *clump, const struct view *view, struct area region);

/* Takes in an event that happened within its region. */
void clump_notice(struct clump *clump, const struct view *view, const struct event *event);

#endif
