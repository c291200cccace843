/*
 * Steering on two levels. An invisible anchor, which nothing collides with, follows the squad's
 * route and carries the slots, turned to its facing. Each unit then finds its own way to its own
 * slot. The anchor is on a leash, so that the slots never run away from those who fill them.
 */
#ifndef ARMY_SQUAD_FORMATION_H
#define ARMY_SQUAD_FORMATION_H

#include "army/squad/shape.h"
#include "grid/pathfinder.h"
#include "skirmish/setup.h"

/* A place in the formation, and the unit that it is for. */
struct slot {
    int unit;
    struct cell unit_at;
    enum role role;
    int pace;     /* the cost of the ground that it covers in a turn */
    bool excused; /* it has other business, and the anchor does not wait for it */
    bool joining; /* it comes from another squad, and is not waited for until it has caught up */

    struct cell offset, cell;
    struct cell was_at;
    int stalls; /* rounds in a row that it has stood short of its slot */
};

struct formation {
    const struct shape *shape;
    struct cell anchor;
    enum direction facing;
    bool stale; /* the shape, the facing or the members have changed since the last assignment */
    struct slot *slots;
    int count, room;
    struct orientation orientation; /* of its side */
};

/* The position of the member who is nearest their mean: a middle that is on open ground. */
struct cell formation_middle(const struct formation *formation);

/* Moves the anchor one round's way towards a goal, stopping so many cells short, and turns it. */
void formation_march(struct formation *formation, struct pathfinder *pathfinder, struct cell goal,
                     int stop_short);

/* Turns towards a cell, unless the present facing is nearly as good. */
void formation_face(struct formation *formation, struct cell from, struct cell to);

/* What it costs to give a member an offset: its travel, and far more for being out of its rank. */
int formation_cost(const struct formation *formation, const struct slot *slot, struct cell offset);

/* Gives out the offsets for the least total cost. */
void formation_assign(struct formation *formation);

/* Puts each slot on the map. One that is blocked moves to the nearest free cell on this side. */
void formation_place(struct formation *formation, const struct map *map);

/* The mean distance from member to slot. */
int formation_scatter(const struct formation *formation);

#endif
