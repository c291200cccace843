/* `learner` as a commander: it steps off marked cells and attacks, with no thought for what comes
 * next. It knows the objective: where its leader must go, and what must be held. */
#ifndef PLAY_PLAYERS_COMPANY_LEARNER_H
#define PLAY_PLAYERS_COMPANY_LEARNER_H

#include "skirmish/commands.h"

/* Returns the best of the commands, which are those of the view's actor. */
struct unit_command company_learner_choose(const struct view *view,
                                           const struct commands *commands);

#endif
