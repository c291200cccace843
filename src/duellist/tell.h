/*
 * What a duellist gives away: before a round, its tell; after one, how it came to act. Screens,
 * bots, traces and the `reader` player know of its mind only what is here.
 *
 * When a recycled chain or a method under way already fixes its action, that action is its tell. A
 * tell that is not doubtful is always the action taken.
 */
#ifndef DUELLIST_TELL_H
#define DUELLIST_TELL_H

#include "duel/duel.h"
#include "htn/recall.h"

/* How much is shown. It changes nothing that the duellist does. */
enum tells {
    TELLS_ALWAYS,
    TELLS_SEEN, /* only a step that it has taken from the same link before */
    TELLS_OFF   /* no tell, no meter, and not what it expects */
};

enum { METER_MOST = 3, NO_METER = -1 };

/* As much of a plan as is shown. With no steps, none is. */
struct shown_plan {
    uint16_t method;
    uint8_t count, done; /* of the steps; those that are done come before this round */
    uint8_t steps[PLAN_MOST_STEPS];
};

struct broken_plan {
    enum plan_break why;
    int method;
    const struct condition *unmet; /* of BREAK_UNMET */
};

struct tell {
    enum action action;      /* or ACTION_NONE */
    bool doubtful;           /* it is wary, and may think better of that action */
    bool under_way;          /* the action is a later step of a method that has begun */
    struct link_place place; /* of the link that gives it; NO_CHAIN if no stored link does */
    bool will_think;         /* there is no tell, and none is being hidden */
    enum action expects;     /* of its foe, in place of a tell; or ACTION_NONE */
    int meter;               /* its wariness, to METER_MOST; or NO_METER */
    bool wary;               /* the meter is high enough to put a tell in doubt */

    struct shown_plan plan;    /* that the action is a step of */
    struct shown_plan next;    /* the link after that in its chain, once it has been seen played */
    struct broken_plan broken; /* that it gives up as this round begins */
};

/* Of a player that has no mind, or shows nothing. */
#define NO_TELL                             \
    ((struct tell){.action = ACTION_NONE,   \
                   .place.chain = NO_CHAIN, \
                   .expects = ACTION_NONE,  \
                   .meter = NO_METER})

enum manner {
    MANNER_NONE, /* it was stunned, found no plan, or has no mind */
    MANNER_HABIT,
    MANNER_THOUGHT
};

/* A round, once both choices are known. */
struct aftermath {
    struct tell tell; /* as it stood before the choices */
    enum manner manner;
    bool bluffed;              /* the tell was doubtful, and it did otherwise */
    bool punished;             /* the foe exploited its habit; set only if it has a meter */
    int meter_change;          /* -1, 0 or 1 */
    bool feinted;              /* its foe did not do as it expected, and gained by that */
    double gain;               /* of a feint, in chance to win, as the duellist judges it */
    struct broken_plan broken; /* that the round has cost it */
};

#endif
