/*
 * Walks of several turns. A unit that the player moves remembers its distant goal, and is offered
 * the next stretch on each turn, until it arrives or something new happens.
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

    /* The state when the last stretch began. */
    int review;
    int hp, pots;
    bool was_in_danger;
};

struct marches {
    struct viewpoint viewpoint;
    struct march *of; /* by unit */
    int *known_since; /* by unit: the review at which an enemy became known, or 0 */
    int reviews;
};

struct marches marches_new(struct viewpoint viewpoint);
void marches_free(struct marches *marches);

/* Call as the actor's turn begins, with its reach and threat forecast. Returns true if its walk
 * goes on, by `stretch`. `why` is empty unless the walk has just halted. */
bool march_review(struct marches *marches, struct forecast *forecast, struct approach *stretch,
                  struct sentence *why);

/* Records that the actor is walking this stretch. */
void march_take(struct marches *marches, const struct forecast *forecast,
                const struct approach *stretch);

/* Stops the actor's walk, but keeps its goal in case the player resumes it. */
void march_halt(struct marches *marches);

#endif
