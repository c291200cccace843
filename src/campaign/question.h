/*
 * Between fights, most of what a run asks is which of a few things the player wants. Screens, plain
 * text and --auto all take the answers from here, and run_move() judges by the same list.
 */
#ifndef CAMPAIGN_QUESTION_H
#define CAMPAIGN_QUESTION_H

#include "campaign/run.h"

/* Why an answer cannot be given. */
enum objection {
    OBJECTION_NONE,
    OBJECTION_GOLD,
    OBJECTION_HEALTH,
    OBJECTION_HINTS,
    OBJECTION_NO_ROOM,
    OBJECTION_NO_USE
};

/* By the run's phase, `subject` is the index of a hero, a deed, a reward (of a prize or a trader),
 * a gain (to be given up or improved), or a soldier. */
struct answer {
    int subject;
    int trait; /* that a promotion brings */
    int price;
    enum objection objection;
};

struct question {
    struct answer answers[MOST_OFFERS];
    int count;
    bool may_decline;
};

static inline bool phase_is_question(enum run_phase phase)
{
    return phase > RUN_FIGHTING && phase < RUN_OVER;
}

/* Returns what the run asks in that phase, which need not be its present one. */
struct question question_in(const struct run *run, enum run_phase phase);

/* Returns the move that gives that answer to the present question, or that declines for DECLINED.
 */
struct move question_move(const struct run *run, int answer);

/* Whether the reward is a combo that can be had only by giving another up. */
bool question_needs_room(const struct run *run, int reward);

#endif
