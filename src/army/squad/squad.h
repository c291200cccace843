/*
 * A squad: its members and their formation, what they know together, and a hierarchical state
 * machine with a state for each kind of order. A state can run another beneath it, and a parent
 * handles what its child does not.
 */
#ifndef ARMY_SQUAD_SQUAD_H
#define ARMY_SQUAD_SQUAD_H

#include "army/commander/doctrine.h"
#include "army/squad/formation.h"
#include "army/unit/clump.h"

enum { MACHINE_DEPTH = 5, NO_TASK = -1 };

/* A state, and what it remembers. */
struct frame {
    enum order_kind kind;
    struct area place;
    int leg;   /* of a patrol or a search */
    int since; /* the round in which it was entered, or began its leg */
};

/* What the top state wants of this round. */
struct intent {
    struct cell goal;
    int short_by;
    bool loose;   /* each goes at its own pace, with no slots */
    bool bounded; /* they keep to `ground` */
    struct area ground;
    int quarry, crew; /* an enemy to prefer, and the member to board the order's vehicle */
};

struct state_text {
    char text[64];
};

struct squad {
    const struct squad_setup *setup;
    struct formation formation;
    struct clump clump;
    struct blackboard blackboard;

    struct order order;
    int task;      /* that gave the order, or NO_TASK */
    bool finished; /* the order has been carried out */
    struct frame stack[MACHINE_DEPTH];
    int depth;
    struct intent intent;
    struct state_text told; /* the state that was last noted */

    /* As of its last update. */
    struct cell middle;
    int foe, foe_gap; /* the nearest enemy that its side sees, and how far from any member */
    bool has_trail;
    struct cell trail; /* where the enemy that it was after was last seen */

    int broken_until, calm_until, last_sighting; /* rounds */
    bool by_hand;                                /* a human moves its units */
};

static inline enum order_kind squad_doing(const struct squad *squad)
{
    return squad->stack[squad->depth - 1].kind;
}

/* Such as "capture > move". */
struct state_text squad_state_text(const struct squad *squad);

int squad_aggression(const struct squad *squad);

#endif
