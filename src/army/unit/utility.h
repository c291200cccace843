/* What is at stake, in one currency: what a unit is worth, what a wound costs, and what it fears.
 */
#ifndef ARMY_UNIT_UTILITY_H
#define ARMY_UNIT_UTILITY_H

#include "army/unit/scene.h"

/* What is lost with so much damage, or less than nothing for a heal. A unit hits as hard with one
 * point left as with all, so its last points count for most. */
double utility_loss(const struct scene *scene, int id, double damage);

/* What the unit would expect on a cell, before its next turn. */
struct threat {
    double loss;
    const struct unit *worst; /* the enemy that it would fear most there, or NULL */
};

struct threat utility_threat(struct scene *scene, struct cell cell);

/* The most that one enemy is expected to cost an ally beside a cell. Ask after utility_threat(). */
double utility_beside(const struct scene *scene, struct cell cell);

/* The loss that an enemy's tell promises to one of this side; 0 if it gives none. */
double utility_tell_loss(const struct scene *scene, int foe);

/* Of the enemies that have named it, or an ally beside the cell, the one that promises the greatest
 * loss; or NOBODY. */
int utility_worst_tell(const struct scene *scene, struct cell cell);

#endif
