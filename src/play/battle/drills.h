/* What each side learns of the other's drills: tells, and the dossier. */
#ifndef PLAY_BATTLE_DRILLS_H
#define PLAY_BATTLE_DRILLS_H

#include "play/battle/referee.h"

/* Call as a round begins, after both sides have given their orders. All units name their targets at
 * once, and those that the `tells` setting allows become tells in the battle. */
void drills_declare_tells(struct skirmish_game *game);

/* Call after a turn that a unit's mind chose. Records it if it was a drill that the enemy saw. */
void drills_add_to_dossier(struct skirmish_game *game, int id);

#endif
