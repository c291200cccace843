/*
 * A clump is a squad's list of the units in its region. One query of the spatial index
 * serves all its members, and is repeated only when they near the region's edge.
 * Units that walk in meanwhile are added, and those that fall there are removed. Units that leave
 * the field in any other way stay listed, so readers must check their presence.
 */
#ifndef ARMY_UNIT_CLUMP_H
#define ARMY_UNIT_CLUMP_H

#include "base/id_list.h"
#include "skirmish/view.h"

/* A zeroed clump is empty, and stale. */
struct clump {
    struct area region;
    bool fresh;
    struct id_list allies, enemies;
    uint64_t *listed; /* a bit for each unit of the battle */
    int vehicles;
};

void clump_free(struct clump *clump);

/* The radius that a clump must cover around each unit that uses it. */
static inline int clump_radius(const struct view *view)
{
    return view->setup->sight + 1;
}

bool clump_serves(const struct clump *clump, const struct view *view, struct cell at);

/* Lists anew all that is in a region. */
void clump_refresh(struct clump *clump, const struct view *view, struct area region);

/* Updates the clump for an event, which must have happened inside its region. */
void clump_notice(struct clump *clump, const struct view *view, const struct event *event);

#endif
