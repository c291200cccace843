/* What a squad knows as it plans a play, or carries one out: its members, goal and reach. */
#ifndef ARMY_PLAYS_HUDDLE_H
#define ARMY_PLAYS_HUDDLE_H

#include "army/squad/squad.h"

/* A set of the units of an encounter, with a bit for each. */
typedef uint32_t unit_set;

static inline unit_set unit_set_of(int id)
{
    return id <= NOBODY ? 0 : 1U << id;
}

static inline bool unit_set_has(unit_set set, int id)
{
    return set & unit_set_of(id);
}

struct huddle {
    const struct view *view;
    const struct squad *squad;
    int members[ENCOUNTER_UNITS],
        count;                        /* those that are not stunned, in the order of their turns */
    int prize, leader, hurt;          /* or NOBODY */
    struct area post;                 /* empty if there is none */
    unit_set foes, objects, nettable; /* of the enemy */
    unit_set guards;
};

struct huddle huddle_of(const struct squad *squad);

/* The enemies that a member's action could be meant for. An object can only be struck, and a net is
 * no use against one that has just slipped another. */
static inline unit_set huddle_marks(const struct huddle *huddle, int id, enum verb verb)
{
    const bool strikes =
        verb == VERB_ATTACK && unit_damage(huddle->view, &huddle->view->units[id]) > 0;
    return strikes               ? huddle->foes | huddle->objects
           : verb == VERB_ATTACK ? huddle->nettable
                                 : huddle->foes;
}

/* The enemies that a unit could take an action against on its next turn. */
unit_set huddle_reach(const struct huddle *huddle, int id, enum verb verb);

/* An estimate of the same, after that many more turns of walking. */
unit_set huddle_reach_later(const struct huddle *huddle, int id, enum verb verb, int turns);

#endif
