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
#include "htn/network.h"

/* How much is shown. It changes nothing that the duellist does. */
enum tells {
    TELLS_ALWAYS,
    TELLS_SEEN, /* only a step that it has taken from the same link before */
    TELLS_OFF   /* no tell, no meter, and not what it expects */
};

enum { METER_MOST = 3, NO_METER = -1 };

struct tell {
    enum action action;      /* or ACTION_NONE */
    bool doubtful;           /* it is wary, and may think better of that action */
    bool under_way;          /* the action is a later step of a method that has begun */
    struct link_place place; /* of the link that gives it; NO_CHAIN if no stored link does */
    bool will_think;         /* there is no tell, and none is being hidden */
    enum action expects;     /* of its foe, in place of a tell; or ACTION_NONE */
    int meter;               /* its wariness, to METER_MOST; or NO_METER */
    bool wary;               /* the meter is high enough to put a tell in doubt */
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
    bool bluffed;     /* the tell was doubtful, and it did otherwise */
    bool punished;    /* the foe exploited its habit; set only if it has a meter */
    int meter_change; /* -1, 0 or 1 */
    bool feinted;     /* its foe did not do as it expected, and gained by that */
    double gain;      /* of a feint, in chance to win, as the duellist judges it */
};

#endif
