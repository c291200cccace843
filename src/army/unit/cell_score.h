/* How good a cell is to stand on. Every place selector uses this, with its own weights. */
#ifndef ARMY_UNIT_CELL_SCORE_H
#define ARMY_UNIT_CELL_SCORE_H

#include "army/unit/scene.h"

double cell_score(struct scene *scene, const struct place_values *values, struct cell cell);

/* Scores cell `number` of scene_reach() by the weights of `best`, and caches the result. */
const struct cell_value *cell_evaluate(struct scene *scene, int number);

/* Whether the unit's orders let it go to a cell in order to fight. */
static inline bool cell_is_allowed(const struct scene *scene, struct cell cell)
{
    const struct duty *duty = scene->duty;
    const struct cell at = scene->me->at;
    if (duty->bounded)
        return cell_distance(cell, area_nearest(duty->bounds, cell)) <=
               cell_distance(at, area_nearest(duty->bounds, at));
    return cell_within(cell, at, duty->aggression) ||
           cell_within(cell, duty->post, duty->aggression);
}

/* Returns the distance from a cell to the nearest enemy, capped at a few cells. */
int cell_clearance(const struct scene *scene, struct cell cell);

#endif
