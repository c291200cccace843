/*
 * One unit can take an empty post as well as a squad can, and is far less missed from the fight. So
 * a side may send a runner to each post that it lacks, for as long as the way there looks clear.
 */
#ifndef ARMY_COMMANDER_RUNNERS_H
#define ARMY_COMMANDER_RUNNERS_H

#include "army/squad/squad.h"

void runners_recall(struct intel *intel);

/* Call once a round. It sends units no farther than `range` cells, and no more than `share` of
 * those that stand. Returns true if any was sent or recalled. */
bool runners_review(struct intel *intel, const struct squad *squads, int squad_count, int range,
                    double share);

#endif
