/* Chooses a member's turn: the cell to stand on, the action, and where to aim it. */
#ifndef ARMY_PLAYS_MEMBER_TURN_H
#define ARMY_PLAYS_MEMBER_TURN_H

#include "army/plays/huddle.h"

/* What a play asks of the turn. Zeroed but for `verb` and `target`, it asks for nothing more. */
struct request {
    enum verb verb; /* VERB_WAIT leaves the action open */
    int target;     /* that the action must reach, or that a guard must stand beside; or NOBODY */
    bool covers[ENCOUNTER_WIDTH * ENCOUNTER_HEIGHT]; /* by cell: worth aiming at, even if empty */
    bool is_march;                                   /* getting to its place matters most */
    bool in_play; /* it looks to the others' aims and nets, and not only to what is before it */
};

#define ACT_ALONE ((struct request){.verb = VERB_WAIT, .target = NOBODY})

/* Finds the best command for the view's actor. Returns false if none meets the request. */
bool member_choose(const struct huddle *huddle, const struct request *request,
                   struct unit_command *command);

#endif
