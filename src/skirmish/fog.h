/* The fog of war: the one place that decides what each side gets to know. */
#ifndef SKIRMISH_FOG_H
#define SKIRMISH_FOG_H

#include "skirmish/skirmish.h"

/* Gives each side its first view: its own units, and only the classes of the enemy's. In an
 * encounter it knows the enemy's too, and where and when they will arrive. */
void fog_init(struct skirmish *battle);

/* Marks a unit as changed, or as having come into or gone out of sight. */
static inline void fog_touch(struct skirmish *battle, int id)
{
    if (battle->is_trial)
        return;
    if (!battle->sightings[id].changed)
        id_list_add(&battle->changed, id);
    battle->sightings[id].changed = true;
}

/* Call after each step. Copies to each side's view what that side witnessed of the step. */
void fog_update(struct skirmish *battle);

/* Tells come after fog_update(). This passes one to each side that sees the unit that gave it. */
void fog_pass_on_tell(struct skirmish *battle, const struct event *tell);

#endif
