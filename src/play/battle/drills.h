/* What the referee lets each side learn of the other's drills: tells, and the dossier. */
#ifndef PLAY_BATTLE_DRILLS_H
#define PLAY_BATTLE_DRILLS_H

#include "play/battle/referee.h"

/* In the step that began a round, once both sides have given their orders. Units name their targets
 * all at once, and the battle hears of those that the `tells` setting lets out. */
void drills_declare_tells(struct skirmish_game *game);

/* After a turn that a unit's mind chose: if it was a drill, and the other side saw it done. */
void drills_add_to_dossier(struct skirmish_game *game, int id);

#endif
