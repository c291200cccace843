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

/* What an army is made of. All is borrowed. With a NULL brain its units cannot be asked. */
struct army_config {
    const struct view *view;
    struct pathfinder *pathfinder;
    struct dice dice;
    const struct tree_spec *tree_spec;
    struct cell enemy_home;
    int enemy_squads;
    struct layers layers;
    const struct brain *brain;
    const struct unit_profile *unit_profile; /* of that brain */
    struct tuning tuning;
    struct mind_tally *tally;
};

/* It points into itself, so it stays where it was initialised. */
struct army {
    struct intel intel;
    struct commander commander;
    struct squad *squads;
    int squad_count;
    struct membership membership;
    struct unit_mind *minds; /* from its side's first unit on */
    const struct valuation *values;
    struct network **drills; /* by squad; or NULL, and each mind has a network of its own */
    struct stalemate stalemate;
    struct dossier dossier;      /* on the enemy; the referee fills it */
    struct army_reports reports; /* until the caller resets their count */

    int pickup; /* a vehicle that a squad offers the captain, or NOBODY */
    bool shares_clumps;
    struct clump own_clump; /* or else for the unit at hand */
    int64_t queries;
    struct arena arena;
};

void army_init(struct army *army, const struct army_config *config);
void army_free(struct army *army);

/* Takes in the view's latest events. As a round begins, the upper layers think. */
void army_notice(struct army *army);

/* The command for the view's actor, which is one of this army's. */
struct unit_command army_decide(struct army *army, struct plan_notes *notes);

/* When its leader falls a unit has one more turn of its own. Then, until its squad rallies, it must
 * run for home, whoever plays its side. */
bool army_is_routed(const struct army *army, int id);

/* The turn of the view's actor, if it is routed and has no brain to say how it runs. */
struct unit_command army_run_home(struct army *army);

/* As a round begins, for each of its units: the enemy that it names and how, if it names one. */
struct army_tell {
    int target; /* or NOBODY */
    const struct method *method;
};

struct army_tell army_choose_tell(struct army *army, int id);

/* Whether the latest decision of one of its units was by a drill of its squad, and which. */
bool army_drill_of(const struct army *army, int id, struct drill *drill);

/* For a human. Each takes effect at once. */
void army_order(struct army *army, int number, const struct order *order);
void army_reshape(struct army *army, int number, const struct shape *shape);
void army_take_over(struct army *army, bool by_human);

static inline struct unit_mind *army_mind(const struct army *army, int id)
{
    return &army->minds[id - army->membership.first_unit];
}

/* NULL for a unit that is not present. */
static inline struct squad *army_squad_of(const struct army *army, int id)
{
    const int number = membership_of(&army->membership, id)->squad;
    return number == NOBODY ? NULL : &army->squads[number];
}

static inline bool army_is_by_hand(const struct army *army, int id)
{
    return army->intel.under_human && squad_is_by_hand(army_squad_of(army, id), id) &&
           !army_is_routed(army, id);
}

#endif
