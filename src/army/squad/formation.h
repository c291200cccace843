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
    int pace;     /* the path cost that the unit can spend in a turn */
    bool excused; /* it is a runner or a human moves it, so the anchor does not wait for it */
    bool joining; /* it is new to the squad, and is not waited for until it has caught up */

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

/* Returns the cell of the member nearest to the members' mean position, so never a wall. */
struct cell formation_middle(const struct formation *formation);

/* Moves the anchor one round towards a goal, stopping `stop_short` cells from it, and turns it. */
void formation_march(struct formation *formation, struct pathfinder *pathfinder, struct cell goal,
                     int stop_short);

/* Turns towards a cell, unless the present facing is nearly as good. */
void formation_face(struct formation *formation, struct cell from, struct cell to);

/* The cost of giving a member an offset: its travel, and far more for a row wrong for its role. */
int formation_cost(const struct formation *formation, const struct slot *slot, struct cell offset);

/* Assigns the offsets to the members for the least total cost. */
void formation_assign(struct formation *formation);

/* Puts each slot on the map. A blocked slot moves to the nearest free cell on the anchor's side. */
void formation_place(struct formation *formation, const struct map *map);

/* The mean distance from member to slot. */
int formation_scatter(const struct formation *formation);

#endif
