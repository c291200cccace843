/*
 * The mind of one combatant. A decision runs one way:
 *
 *     facts -> behaviours bid -> wanted task -> chain network -> one step
 *                                                  | no chain fits
 *                                                  v
 *                                             HTN planner
 *
 * The mind knows nothing of duels or skirmishes. Each gives it a `struct situation`.
 */
#ifndef HTN_MIND_H
#define HTN_MIND_H

#include "base/matrix.h"
#include "htn/behaviour.h"

/* The first steps that lookahead compared, how each scored, and the mix that it drew from. */
struct foresight {
    int count;
    int horizon; /* how many steps ahead the scores look */
    step_id step[MATRIX_SIZE];
    double score[MATRIX_SIZE], share[MATRIX_SIZE];
};

/* The present as a mind sees it, and the means of thinking about it. */
struct situation {
    struct world world;
    const void *state;
    /* Plays out a link as it might really go. False if the fight ends meanwhile. */
    bool (*imagine)(const void *context, void *state, const struct link *link, struct rng *rng);
    /* Fills in the scores and shares of the steps. NULL without lookahead. */
    void (*foresee)(const void *context, const void *state, struct foresight *foresight);
    step_id last_resort; /* always legal */
};

enum origin {
    ORIGIN_RECYCLED,
    ORIGIN_CREATED,
    ORIGIN_CONTINUED, /* a later step of a method */
    ORIGIN_FAILED,    /* nothing was wanted, or no plan was found: the last resort */
    ORIGIN_COUNT
};

extern const char *const origin_names[ORIGIN_COUNT];

/* The record of one decision, which the chain panel, `plan` and `--explain` all read. */
struct decision {
    struct bids bids;
    int behaviour; /* the highest bidder, or -1 */
    enum origin origin;
    enum plan_result failure;
    bool interrupted; /* it broke off a method that had begun */
    struct link link;
    int step_index;
    step_id step;
    struct foresight foresight;
    bool deleted; /* a chain was over capacity */
    struct link forgotten;
    bool emptied; /* the front chain was used up */
};

/* Counts over many decisions. All are int64_t, so that tallies can be summed as arrays. */
struct mind_tally {
    int64_t origins[ORIGIN_COUNT];
    int64_t deleted;
    int64_t asked_again, repeated; /* tasks wanted before in this game, and answered alike */
    int64_t begun, finished;       /* methods of more than one step */
    int64_t behaviours[MOST_BEHAVIOURS];
    int64_t methods[MOST_METHODS];
};

struct mind {
    const struct brain *brain;
    struct tuning tuning;
    struct network *network;
    int16_t last_answer[MOST_TASKS]; /* by task, the method; -1 if it was never wanted */
    struct mind_tally *tally;        /* borrowed, and may be shared among the minds of one side */
};

void mind_init(struct mind *mind, const struct brain *brain, const struct tuning *tuning,
               struct mind_tally *tally);
void mind_free(struct mind *mind);

/* Empties the network, as before a first fight. */
void mind_forget(struct mind *mind);

/* Settles on a step. `notes`, unless NULL, receives the planner's reasons. */
void mind_decide(struct mind *mind, const struct situation *now, struct rng *rng,
                 struct decision *decision, struct plan_notes *notes);

/* Says that the step was taken. Until then it stays current, as for a unit still out of range. */
void mind_execute(struct mind *mind, struct decision *decision);

#endif
