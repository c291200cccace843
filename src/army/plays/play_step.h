/* A step of a play: one turn of one member of the squad, written PART DEED TARGET. */
#ifndef ARMY_PLAYS_PLAY_STEP_H
#define ARMY_PLAYS_PLAY_STEP_H

#include "htn/brain.h"
#include "skirmish/setup.h"

enum play_target {
    AT_NOTHING,
    AT_MARK,   /* the enemy that the squad settles on */
    AT_PRIZE,  /* the enemy that its order names */
    AT_GUARD,  /* an enemy beside the prize, or in the post */
    AT_ESCAPE, /* where the mark could step to */
    AT_RESCUE, /* where an enemy could stand to strike the member that last took aim */
    AT_POST,   /* the place that its order names */
    AT_LEADER,
    AT_HURT /* the ally that has lost most health */
};

/* To advance is VERB_WAIT: the member moves, and then does whatever it can. */
struct play_step {
    enum play_part part;
    enum verb verb;
    enum play_target target;
};

static inline struct play_step play_step_unpack(step_id step)
{
    return (struct play_step){(enum play_part)(step >> 8), (enum verb)(step >> 4 & 15),
                              (enum play_target)(step & 15)};
}

bool play_step_parse(const char *text, step_id *step, struct error *error);
struct step_name play_step_name(step_id step);

#endif
