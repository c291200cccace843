/* What all the squads of a side know in common. The army keeps it, and they only read it. */
#ifndef ARMY_SQUAD_INTEL_H
#define ARMY_SQUAD_INTEL_H

#include "base/id_list.h"
#include "skirmish/options.h"

struct intel {
    const struct view *view;
    struct pathfinder *pathfinder; /* borrowed */
    struct dice dice;
    struct cell home, enemy_home;
    bool under_human; /* a human gives the orders, and moves the captain */

    int runner[MOST_ZONES]; /* the unit that has been sent alone to each post, or NOBODY */

    /* As of the last survey. */
    struct id_list seen; /* enemies */
    int last_contact;    /* the last round in which an enemy was seen */
};

static inline struct orientation intel_orientation(const struct intel *intel)
{
    return view_orientation(intel->view, intel->view->side);
}

/* Returns the centre of a place. If an even side gives it two, the side's orientation chooses. */
static inline struct cell intel_centre(const struct intel *intel, struct area place)
{
    return oriented_cell(intel_orientation(intel), place, area_centre(place));
}

/* Numbers the cells of the map in an order that mirrors the other side's, to break ties by. */
static inline int intel_place_in_order(const struct intel *intel, struct cell cell)
{
    const struct map *map = intel->view->map;
    return map_index(map, oriented_cell(intel_orientation(intel), map_area(map), cell));
}

void intel_survey(struct intel *intel);

/* Returns the seen enemy of this class (any, if NULL) that is nearest to a cell, or NOBODY. */
int intel_nearest_enemy(const struct intel *intel, struct cell to, const struct unit_class *class);

/* The side's captain if it is on the field or riding, or NULL. */
const struct unit *intel_captain(const struct intel *intel);

/* Returns the post that a unit has been sent to alone, or -1. */
int intel_errand_of(const struct intel *intel, int id);

#endif
