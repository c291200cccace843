/*
 * A play under way: its steps, the member cast in each, and the messages by which one member hands
 * it on to the next. The first to act picks the mark and calls it, and the others take it up.
 */
#ifndef ARMY_PLAYS_PLAY_H
#define ARMY_PLAYS_PLAY_H

#include "army/plays/huddle.h"
#include "army/plays/play_step.h"
#include "htn/network.h"

struct play_turn {
    struct play_step step;
    int unit;
    int round; /* counted from the play's first, which is 0 */
    bool is_done;
    int target; /* the unit that it was done to, or NOBODY */
};

enum play_message {
    MESSAGE_MARK,     /* about the enemy that all are to go for; it lapses on that enemy's turn */
    MESSAGE_COVER_ME, /* about the member that has just taken aim at one */
    PLAY_MESSAGES
};

enum play_state { PLAY_NONE, PLAY_RUNNING, PLAY_DONE, PLAY_BROKEN };

enum play_break { PLAY_MEMBER_FELL, PLAY_MEMBER_STUNNED, PLAY_OUT_OF_REACH };

struct play {
    enum play_state state;
    const char *name;
    bool is_habit; /* it was recycled, and not planned afresh */
    int first_round;
    int prize;                               /* of the squad when it began, or NOBODY */
    struct play_turn turns[PLAN_MOST_STEPS]; /* in the order in which they will be taken */
    int turn_count, cast_size;
    int message[PLAY_MESSAGES]; /* the unit that each is about, or NOBODY */
    enum play_break broken;
    int broken_by; /* the member whose step could not be taken */
};

/* Casts a link's steps, and begins the play. A step that no member can take is left out.
 * Returns false if that leaves fewer than two in it. */
bool play_begin(struct play *play, const struct huddle *huddle, const struct link *link);

/* Updates the play for the view's latest events. */
void play_notice(struct play *play, const struct view *view);

/* Takes the actor's step. Returns false if it has none this round, or if that breaks the play. */
bool play_take_turn(struct play *play, const struct huddle *huddle, struct unit_command *command);

#endif
