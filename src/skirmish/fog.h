/* The fog of war: the one place that decides what each side gets to know. */
#ifndef SKIRMISH_FOG_H
#define SKIRMISH_FOG_H

#include "skirmish/skirmish.h"

/* Gives each side its first view: its own units, and only the classes of the enemy's. */
void fog_init(struct skirmish *battle);

/* Says that a unit has changed, or come into or gone out of sight. */
static inline void fog_touch(struct skirmish *battle, int id)
{
    if (!battle->sightings[id].changed)
        id_list_add(&battle->changed, id);
    battle->sightings[id].changed = true;
}

/* After each step: passes on to each side's view as much of it as that side has witnessed. */
void fog_update(struct skirmish *battle);

/* A tell comes after that, and goes to each side that sees who gave it. */
void fog_pass_on_tell(struct skirmish *battle, const struct event *tell);

#endif
