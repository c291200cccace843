/*
 * The AI of one side of a skirmish, in three layers, each of which owns its state:
 *
 *     commander   task tree       which squad does what
 *     squad       state machine   how it goes about it; formation; shared knowledge
 *     unit        mind            what I do this turn
 *
 * Orders only go down. The army passes events to whoever they concern, and calls each layer in its
 * turn. It knows only its side's view, and only gives commands when asked.
 */
#ifndef ARMY_ARMY_H
#define ARMY_ARMY_H

#include "army/commander/commander.h"
#include "army/dossier.h"
#include "army/squad/membership.h"
#include "army/unit/stalemate.h"
#include "army/unit/unit_mind.h"

struct layers {
    bool task_tree, formations, clumps;
};

/* Every pointer is borrowed. If `brain` is NULL, army_decide() may not be called. */
struct army_config {
    const struct view *view;
    struct pathfinder *pathfinder;
    struct dice dice;
    const struct tree_spec *tree_spec;
    struct cell enemy_home;
    int enemy_squads;
    struct layers layers;
    const struct brain *brain;
    const struct unit_profile *unit_profile;
    struct tuning tuning;
    struct mind_tally *tally;
};

/* An army points into itself, so it must not be moved or copied. */
struct army {
    struct intel intel;
    struct commander commander;
    struct squad *squads;
    int squad_count;
    struct membership membership;
    struct unit_mind *minds; /* by unit, counted from the side's first */
    const struct valuation *values;
    struct network **drills;  /* each squad's shared network; NULL if each mind has its own */
    struct footing *footings; /* by enemy; NULL without a brain */
    struct stalemate stalemate;
    struct dossier dossier;      /* on the enemy; play/battle/drills.c fills it */
    struct army_reports reports; /* they pile up until the caller resets the count */

    int pickup; /* a vehicle that is waiting for the captain or carrying it; or NOBODY */
    bool shares_clumps;
    struct clump own_clump; /* used if clumps are not shared */
    int64_t queries;
    struct arena arena;
};

void army_init(struct army *army, const struct army_config *config);
void army_free(struct army *army);

/* Handles the view's latest events. At the start of a round, the commander and squads decide. */
void army_notice(struct army *army);

/* Returns the command for the view's actor, which must belong to this army. */
struct unit_command army_decide(struct army *army, struct plan_notes *notes);

/* Whether a unit must run for home, whoever plays its side. That lasts from the second turn after
 * its leader falls until its squad rallies. */
bool army_is_routed(const struct army *army, int id);

/* Returns the command for a routed actor that has no brain to say how it runs. */
struct unit_command army_run_home(struct army *army);

/* A unit's tell: the enemy that it names as a round begins, and the method that it will use. */
struct army_tell {
    int target; /* or NOBODY */
    const struct method *method;
};

struct army_tell army_choose_tell(struct army *army, int id);

/* If a unit's latest decision followed a drill of its squad, fills in `drill` and returns true. */
bool army_drill_of(const struct army *army, int id, struct drill *drill);

/* A human's orders. Each takes effect at once. */
void army_order(struct army *army, int number, const struct order *order);
void army_reshape(struct army *army, int number, const struct shape *shape);
void army_take_over(struct army *army, bool by_human);

static inline struct unit_mind *army_mind(const struct army *army, int id)
{
    return &army->minds[id - army->membership.first_unit];
}

/* Returns NULL for a unit that has not arrived, or has fallen. */
static inline struct squad *army_squad_of(const struct army *army, int id)
{
    const int number = membership_of(&army->membership, id)->squad;
    return number == NOBODY ? NULL : &army->squads[number];
}

/* Whether a human chooses this unit's turn. */
static inline bool army_is_by_hand(const struct army *army, int id)
{
    return army->intel.under_human && squad_is_by_hand(army_squad_of(army, id), id) &&
           !army_is_routed(army, id);
}

#endif
