/* How a run that plays itself makes its choices between fights. */
#ifndef LAB_RUNS_PICKS_H
#define LAB_RUNS_PICKS_H

#include "campaign/fight.h"

/* How rewards are chosen. Everything else is always chosen by lot. */
enum picks {
    PICKS_RANDOM,
    PICKS_NONE,
    PICKS_BEST,          /* by sparring with each */
    PICKS_RANDOM_OR_NONE /* taking no prize is one more equal choice */
};

/* Those that a user can ask for. */
extern const char *const picks_names[PICKS_BEST + 1];

/* Returns the next move of a run that is neither fighting nor over. */
struct move picks_move(const struct run *run, enum picks picks, const struct player_spec *duellist);

#endif
