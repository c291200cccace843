/* The turn that a player is putting together in an encounter. It is always a legal command. */
#ifndef UI_SKIRMISH_BOARD_TURN_PLAN_H
#define UI_SKIRMISH_BOARD_TURN_PLAN_H

#include "skirmish/commands.h"

struct turn_plan {
    const struct view *view;
    struct search reach;
    struct commands commands;
    struct cell stand; /* where the player has put the unit; an action may need it elsewhere */
    struct unit_command command;
};

void turn_plan_init(struct turn_plan *plan, const struct view *view);
void turn_plan_free(struct turn_plan *plan);

/* Starts again, with the view's actor waiting where it is. */
void turn_plan_begin(struct turn_plan *plan);

/* The cell that the command ends on, and the unit that it is done to or NOBODY. */
struct cell turn_plan_from(const struct turn_plan *plan);
int turn_plan_target(const struct turn_plan *plan);

bool turn_plan_can_stand(const struct turn_plan *plan, struct cell cell);

/* Each of these returns false, with nothing changed, if it cannot be done. */

/* Keeps the action if it can be taken from the new cell too. */
bool turn_plan_stand(struct turn_plan *plan, struct cell cell);

/* With NOBODY, takes any target. If need be it moves to the safest cell from which it can act. */
bool turn_plan_act(struct turn_plan *plan, enum verb verb, int target);

/* Goes on, or back, to the action's next target; or to the next way to push the same one. */
bool turn_plan_cycle(struct turn_plan *plan, int step);

#endif
