/*
 * A squad: its units and their formation, their shared knowledge, its order, and its progress. This
 * file only holds that state. machine.c advances it, and orders are given through control.h.
 */
#ifndef ARMY_SQUAD_SQUAD_H
#define ARMY_SQUAD_SQUAD_H

#include "army/squad/formation.h"
#include "army/squad/intel.h"
#include "army/squad/order.h"
#include "army/squad/report.h"
#include "army/unit/blackboard.h"
#include "army/unit/clump.h"

enum {
    MACHINE_DEPTH = 5,
    DETOUR_WAYPOINTS = 10,
    CONTACT_CELLS = 2, /* beyond its aggression, at which a squad turns to fight */
    NEAR_CELLS = 4
};

struct squad_setup {
    const char *name;
    const struct shape *shape;
    int first, count; /* its units */
    struct cell anchor;
    enum direction facing;
};

/* One state on the machine's stack, with its data. */
struct frame {
    enum order_kind kind;
    struct area place;
    int leg;           /* of a patrol or a search */
    bool answers_fire; /* an attack or a hold that was begun because the squad was shot at */
    int since;         /* the round in which it was entered, or began its leg */
};

/* What the top state wants the squad to do this round. */
struct intent {
    struct cell goal;
    int stop_short;
    bool loose;   /* each unit goes at its own pace, with no slots */
    bool hurries; /* the units leave the enemy alone */
    bool bounded; /* the units stay inside `bounds` */
    struct area bounds;
    int quarry, crew;   /* an enemy to prefer, and the unit to board the order's vehicle */
    bool offers_pickup; /* that vehicle is waiting for the captain, or carrying it */
};

/* The state of a detour; see detour.h. */
struct detour {
    struct cell stood_at;
    int rounds; /* spent standing there, or on the way to the next waypoint */
    struct cell waypoints[DETOUR_WAYPOINTS]; /* in reverse order */
    int count;
};

/* The shots that a squad has taken since it last struck a blow; see under_fire.h. */
struct under_fire {
    int shots, last_round;
    int shooter;      /* the latest; NOBODY if it was unseen */
    struct cell from; /* where that one stood, or else the enemy's home */
    bool has_charged; /* in vain */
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
    bool finished;    /* the order has been carried out */
    bool has_arrived; /* it has been at the order's place */
    enum hindrance hindrance;
    struct frame stack[MACHINE_DEPTH];
    int depth;
    struct intent intent;
    struct detour detour;
    struct under_fire under_fire;
    struct cell stood_at; /* it has been within a cell of this since round `stood_since` */
    int stood_since;
    struct state_text reported; /* the state that was last reported */

    /* As of its last survey. */
    struct cell middle;
    int foe, foe_gap; /* the nearest visible enemy, and cells from it to the nearest member */
    bool has_last_seen;
    struct cell last_seen; /* where the enemy that it was attacking was last seen */

    int broken_until, no_contact_until, last_sighting; /* rounds */
};

/* Returns a squad with no units, which stays where it is until it has an order. */
struct squad squad_new(int number, const struct squad_setup *setup, const struct intel *intel,
                       struct army_reports *reports, bool keeps_formation);
void squad_free(struct squad *squad);

/* Updates the squad's record of its members' positions and of the nearest enemy. */
void squad_survey(struct squad *squad);

/* Refreshes the clump unless it already covers a unit at this cell. Returns true if it did. */
bool squad_perceive(struct squad *squad, struct cell at);

/* Records that the squad sees an enemy. Returns true if it had seen none for some rounds. */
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

/* Whether a human moves this member. */
bool squad_is_by_hand(const struct squad *squad, int id);

/* Whether the squad is within so many cells of a place, or of the reachable cell nearest to it. */
bool squad_is_near(const struct squad *squad, struct area place, int cells);

bool squad_is_banned(const struct squad *squad, enum ban ban);

/* Whether an enemy is near enough for it to turn on. */
bool squad_is_in_contact(const struct squad *squad);

#endif
