/* What a brain file says that only a duellist needs. It is read-only, like the brain. */
#ifndef DUELLIST_DUEL_PROFILE_H
#define DUELLIST_DUEL_PROFILE_H

#include "duellist/lookahead.h"

/* Every margin below is a difference in chance to win, from the value of the round. */

/* A stored step is recycled only if it loses no more than these. */
struct check {
    bool on;
    double mix;     /* against the foe's best mix */
    double counter; /* against its best counter */
};

/* A meter that rises when a tell is punished, and falls when one could have been and was not. */
struct wariness {
    bool on;
    double margin; /* a tell that costs more than this is punished */
    int at;        /* the level from which it replans when its tell could be punished */
    /* Above 0, the meter counts its combos that were guarded, and a wary duellist doubts only the
     * last step of a combo. This is how often it then feints. */
    double feint;
};

/* The duellist records the foe's actions, and plays against one that it has come to expect. */
struct note_taking {
    bool on;
    int run;          /* repeats of one action, after which it expects that action */
    double risk;      /* the most that a reply may lose if the foe plays its best mix after all */
    double countered; /* when it is wary, how likely it thinks a counter to its tell */
    double feint;     /* what the foe must gain by doing otherwise, to have feinted */
};

struct duel_profile {
    double weights[FEATURE_COUNT];
    const struct judge *judges; /* each for one set of rules; under others, the weights are used */
    int judge_count;
    struct check check;
    struct wariness wariness;
    struct note_taking notes;
};

/* The first of its judges that knows these rules, or NULL. */
const struct judge *duel_profile_judge(const struct duel_profile *duel_profile,
                                       const struct rules *rules);

#endif
