/* A skirmish set up from a few lines of YAML, with a human on each side to stage it. */
#ifndef SUPPORT_FIELD_H
#define SUPPORT_FIELD_H

#include "play/battle/referee.h"
#include "skirmish/options.h"
#include "support/fixtures.h"

/* It lives until the test ends. `human` is a player here, as well as the usual ones. */
struct skirmish_game *field_of(const struct scenario *scenario, const char *a, const char *b,
                               int seed);

const struct scenario *scenario_named(const char *name);
const struct scenario *scenario_of(const char *text);

/* A player, or else `commander`, against an enemy that stands still, in its first round. */
struct skirmish_game *field_against_statues(const struct scenario *scenario, const char *player);
struct skirmish_game *field(const char *text);

/* An encounter of 9 by 6, with `rest` for its other keys. Each side is one squad, such as "captain
 * 1 2, wagon 0 2". Units act in the order in which they are listed: ours first. A human plays ours.
 */
struct skirmish_game *field_encounter(const char *ours, const char *theirs, const char *rest,
                                      const char *enemy);

/* Plays on to a unit's turn, and then has it go to a cell and act. */
void field_turn(struct skirmish_game *game, int id, struct cell to, enum verb verb,
                struct cell aim);

/* What a side knows. */
const struct view *field_view(const struct skirmish_game *game, int side);

/* As it truly is. */
const struct unit *field_unit(const struct skirmish_game *game, int id);

/* One step. Units that are in a human's hand wait. False once the battle is over. */
bool field_step(struct skirmish_game *game);

/* Plays on until so many more rounds have begun, or it is over. */
void field_rounds(struct skirmish_game *game, int rounds);

/* Plays on until it is this unit's turn. */
void field_until_turn(struct skirmish_game *game, int id);

enum tweak_kind { SET_NOTHING, SET_HP, SET_CHARGE, SET_WEAK, SET_WAITS, SET_STUNNED, SET_GUARD };

/* A change to one unit. */
struct tweak {
    enum tweak_kind trait;
    int unit, value;
};

/* Stagecraft: changes that no command could make. The sides are told what they see of them. */
void field_teleport(struct skirmish_game *game, int id, struct cell to);
void field_kill(struct skirmish_game *game, int id);
void field_set(struct skirmish_game *game, struct tweak tweak);
void field_alter(struct skirmish_game *game, int id,
                 const struct unit *unit); /* but not its cell */
void field_set_edition(struct skirmish_game *game, enum edition edition);
void field_skip_rounds(struct skirmish_game *game, int rounds); /* nobody moves */

/* Turns out of order: one that is left to be taken, one by the unit's mind, and one as given. */
void field_give_turn(struct skirmish_game *game, int id);
const struct decision *field_decide(struct skirmish_game *game, int id);
void field_command(struct skirmish_game *game, int id, struct unit_command command);

const char *task_of(const struct skirmish_game *game, int squad);
const char *state_of(const struct skirmish_game *game, int squad);

/* How many of side 0 stand in an area. */
int count_in(const struct skirmish_game *game, struct area area);

#endif
