/* Why a task is shut, or why a squad did or did not get it. It becomes text only on demand. */
#ifndef ARMY_COMMANDER_REASON_H
#define ARMY_COMMANDER_REASON_H

#include "army/commander/tree_spec.h"

enum reason_kind {
    REASON_NONE, /* the task is open; or the squad was placed before this task was tried */

    /* The task is shut to all squads. */
    REASON_UNMET, /* `figure` is the number of the condition */
    REASON_LAPSED,
    REASON_FINISHED,
    REASON_USED,
    REASON_EXHAUSTED,
    REASON_PARENT_SHUT,

    /* The squad does not fit. */
    REASON_CLASS,
    REASON_MOUNT,
    REASON_LEADER,
    REASON_NO_ROOM, /* `figure` is the room that was left */
    REASON_UNLED,
    REASON_NO_CHILD,

    /* The squad fits, and `figure` is the cost. */
    REASON_COSTLIER,
    REASON_TAKEN
};

struct reason {
    enum reason_kind kind;
    int figure;
};

struct reason_text {
    char text[120];
};

/* A few words, such as "needs round >= 9". */
struct reason_text reason_text(struct reason reason, const struct squad_task *task,
                               const struct setup *setup);

#endif
