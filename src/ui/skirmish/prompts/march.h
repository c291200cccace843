/*
 * Walks of several turns. A unit in hand remembers the far cell that it was sent to, and is offered
 * the next stretch on each turn, until it arrives or there is something new to think about.
 */
#ifndef UI_SKIRMISH_PROMPTS_MARCH_H
#define UI_SKIRMISH_PROMPTS_MARCH_H

#include "play/battle/skirmish_game.h"
#include "skirmish/approach.h"
#include "ui/widgets/sentence.h"

enum march_state { MARCH_NONE, MARCH_UNDER_WAY, MARCH_HALTED };

struct march {
    enum march_state state;
    struct cell goal;

    /* As of its last stretch. */
    int review;
    int hp, pots;
    bool was_in_danger;
};

struct marches {
    struct viewpoint viewpoint;
    struct march *of; /* by unit */
    int *known_since; /* by unit: the look at which an enemy became known; 0 while it is not */
    int reviews;
};

struct marches marches_new(struct viewpoint viewpoint);
void marches_free(struct marches *marches);

/* As the actor's turn opens, with its reach and the threat forecast. True if it is to go on, by
 * `stretch`. If it has just halted, `why` says why, and is otherwise empty. */
bool march_review(struct marches *marches, struct forecast *forecast, struct approach *stretch,
                  struct sentence *why);

/* The actor sets out on a stretch, its first or a later one. */
void march_take(struct marches *marches, const struct forecast *forecast,
                const struct approach *stretch);

/* The actor does something else. Its goal is kept, in case it is wanted again. */
void march_halt(struct marches *marches);

#endif
