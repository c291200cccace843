/*
 * A squad: its units and their formation, what they know together, its order, and how far it has
 * come with it. This file only keeps that state. machine.c moves it on, and conduct.c is the way in
 * for those who give orders.
 */
#ifndef ARMY_SQUAD_SQUAD_H
#define ARMY_SQUAD_SQUAD_H

#include "army/squad/formation.h"
#include "army/squad/intel.h"
#include "army/squad/order.h"
#include "army/squad/report.h"
#include "army/unit/blackboard.h"
#include "army/unit/clump.h"

enum { MACHINE_DEPTH = 5, DETOUR_WAYPOINTS = 10 };

struct squad_setup {
    const char *name;
    const struct shape *shape;
    int first, count; /* its units */
    struct cell anchor;
    enum direction facing;
};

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
    int stop_short;
    bool loose;   /* each goes at its own pace, with no slots */
    bool bounded; /* they keep to `ground` */
    struct area bounds;
    int quarry, crew;   /* an enemy to prefer, and the unit to board the order's vehicle */
    bool offers_pickup; /* that vehicle is waiting for the captain, or carrying it */
};

/* How it stands with a jam; see detour.h. */
struct detour {
    struct cell stood_at;
    int rounds; /* that it has stood there, or been on its way to the next mark */
    struct cell waypoints[DETOUR_WAYPOINTS]; /* the way round, the last first */
    int count;
};

struct squad {
    int number;
    const struct squad_setup *setup;
    const struct intel *intel;    /* borrowed */
    struct army_reports *reports; /* borrowed, and added to */
    bool keeps_formation;
    bool by_hand; /* a human moves its units */

    struct formation formation;
    struct clump clump;
    struct blackboard blackboard;

    struct order order;
    bool finished; /* the order has been carried out */
    struct frame stack[MACHINE_DEPTH];
    int depth;
    struct intent intent;
    struct detour detour;
    struct state_text reported; /* the state that was last reported */

    /* As of its last survey. */
    struct cell middle;
    int foe, foe_gap; /* the nearest enemy that its side sees, and how far from any of its units */
    bool has_last_seen;
    struct cell last_seen; /* where the enemy that it was after was last seen */

    int broken_until, no_contact_until, last_sighting; /* rounds */
};

/* It has no units yet, and until it has orders it does not stir. */
struct squad squad_new(int number, const struct squad_setup *setup, const struct intel *intel,
                       struct army_reports *reports, bool keeps_formation);
void squad_free(struct squad *squad);

/* Brings what it knows of itself and the enemy up to date with the intel. */
void squad_survey(struct squad *squad);

/* Makes sure that its clump serves a unit at this cell. True if that took a query. */
bool squad_perceive(struct squad *squad, struct cell at);

/* Says that an enemy is in its sight. True if that comes after some rounds with none. */
bool squad_sight_enemy(struct squad *squad);

static inline const struct unit *squad_unit(const struct squad *squad, int slot)
{
    return &squad->intel->view->units[squad->formation.slots[slot].unit];
}

static inline enum order_kind squad_doing(const struct squad *squad)
{
    return squad->stack[squad->depth - 1].kind;
}

static inline bool squad_is_broken(const struct squad *squad)
{
    return squad->broken_until >= squad->intel->view->round;
}

/* Such as "capture > move". */
struct state_text squad_state_text(const struct squad *squad);

int squad_aggression(const struct squad *squad);
bool squad_has_leader(const struct squad *squad);
bool squad_has_unit(const struct squad *squad, int id);
bool squad_crews(const struct squad *squad, int vehicle);

/* Whether a human moves this unit of it. */
bool squad_is_by_hand(const struct squad *squad, int id);

#endif
