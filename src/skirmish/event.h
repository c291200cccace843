/* The commands that go into a skirmish, and the events that come out. */
#ifndef SKIRMISH_EVENT_H
#define SKIRMISH_EVENT_H

#include "grid/pathfinder.h"
#include "skirmish/setup.h"

/* A unit's turn. */
struct unit_command {
    struct path path;
    enum verb verb;
    struct cell aim;  /* the target's cell, a cell for a guard to face, or where to step off */
    bool moves_only;  /* the action follows in a second command */
    bool faces_front; /* the unit ends its turn facing `front`, not its aim */
    enum direction front;
};

enum event_kind {
    EVENT_ROUND,
    EVENT_ARRIVAL,
    EVENT_MOVE,
    EVENT_AMBUSH, /* a unit ran into something unseen, and the action is lost */
    EVENT_SIGHTING,
    EVENT_VERB,
    EVENT_LOST_TURN,
    EVENT_BURST,
    EVENT_BURN,
    EVENT_FALL,
    EVENT_CAPTURE, /* `target` is the zone */
    EVENT_TELL,    /* a unit names its target; these follow the other events of a new round */
    EVENT_AIM,
    EVENT_RELEASE, /* of an aimed attack; an EVENT_VERB follows for each unit that it hits */
    EVENT_PUSH,    /* in these last three, `target` is the attacker */
    EVENT_COLLISION,
    EVENT_PIN
};

extern const char *const event_names[EVENT_PIN + 1];

struct event {
    enum event_kind kind;
    int unit, target; /* either may be NOBODY, as is any unit that the view's side did not see */
    struct cell from, to;
    enum verb verb;
    struct outcome outcome;
    struct path path;
    bool intercepted; /* `target` is a guard, which took an attack meant for the ally on `to` */
};

enum ending {
    ENDING_BROKEN,
    ENDING_POINTS,
    ENDING_HELD_OUT,
    ENDING_ZONE_LOST,
    ENDING_CAPTAIN_FELL,
    ENDING_ESCORTED,
    ENDING_TOO_LATE,
    ENDING_FORFEIT,
    ENDING_ROUND_LIMIT,
    ENDING_VITAL_FELL
};

extern const char *const ending_names[ENDING_VITAL_FELL + 1];

#endif
