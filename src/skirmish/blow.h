/* Internal to skirmish/: an action landing on a unit, with any push or pin, and aims landing. */
#ifndef SKIRMISH_BLOW_H
#define SKIRMISH_BLOW_H

#include "skirmish/options.h"
#include "skirmish/skirmish.h"

/* Carries out a unit's action on the one that it lands on, and returns what came of it. `actor` is
 * the unit's fighter, or a copy of it. */
struct outcome blow_land(struct skirmish *battle, int id, struct fighter *actor, enum verb verb,
                         struct cell aim, struct landing landing);

/* Lands a unit's aim and firepots. With NOBODY, at the end of a round, bursts the firepots whose
 * throwers did not live to do so. */
void blow_release_aims(struct skirmish *battle, int id);

#endif
