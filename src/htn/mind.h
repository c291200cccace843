/*
 * The mind of one actor. A decision runs one way:
 *
 *     facts -> behaviours bid -> wanted task -> chain network -> one step
 *                                                  | no chain fits
 *                                                  v
 *                                             HTN planner
 *
 * The mind knows nothing of the game, which gives it a `struct situation`. For a whole program that
 * uses one, see example/baker.c.
 */
#ifndef HTN_MIND_H
#define HTN_MIND_H

#include "htn/recall.h"

C_LINKAGE_BEGIN

extern const char *const origin_names[ORIGIN_COUNT];

/* The record of one decision, for whatever shows or explains it. */
struct decision {
    struct bids bids;
    int behaviour; /* the highest bidder, or -1 */
    enum origin origin;
    enum plan_result failure;
    enum plan_break broken;
    struct link link;
    int step_index;
    step_id step;
    bool renewed; /* it planned what a stored link already said, and the new chain took its place */
    bool deleted; /* a chain was over capacity, or was replaced */
    bool emptied; /* the front chain was used up */
    struct foresight foresight;
    struct link forgotten; /* the first link of that chain; valid only if `deleted` */
};

/* Counts over many decisions. All are int64_t, so that tallies can be summed as arrays. */
struct mind_tally {
    int64_t origins[ORIGIN_COUNT];
    int64_t deleted;
    int64_t asked_again, repeated; /* tasks wanted again in a game; and given the same method */
    int64_t begun, finished;       /* methods of more than one step */
    int64_t behaviours[MOST_BEHAVIOURS];
    int64_t methods[MOST_METHODS];
};

/* A recalled step that is to be carried out later, whatever has happened by then. */
struct promise {
    struct recall recall;
    struct chain_class made_in;
    struct link link;
};

struct mind {
    const struct brain *brain;
    struct tuning tuning;
    struct network *network; /* its own, or the one that it last borrowed */
    bool borrows;
    struct bookmark bookmark;        /* its progress, if it borrows */
    int16_t last_answer[MOST_TASKS]; /* by task, the method; -1 if it was never wanted */
    struct mind_tally *tally;        /* borrowed, and may be shared among several minds */
};

/* The brain and the tuning must pass brain_check(). */
void mind_init(struct mind *mind, const struct brain *brain, const struct tuning *tuning,
               struct mind_tally *tally);
void mind_free(struct mind *mind);

/* A mind may instead borrow a network, made with the same tuning, for each decision. Minds that
 * borrow the same network share habits, but each continues its own method. */
void mind_init_borrower(struct mind *mind, const struct brain *brain, const struct tuning *tuning,
                        struct mind_tally *tally);
void mind_borrow(struct mind *mind, struct network *network);
void mind_give_back(struct mind *mind);

/* Empties the network, as if it had never decided. */
void mind_forget(struct mind *mind);

/* Settles on a step. `notes`, unless NULL, receives the planner's reasons. */
void mind_decide(struct mind *mind, const struct situation *now, struct rng *rng,
                 struct decision *decision, struct plan_notes *notes);

/* The two halves of mind_decide(), for a game that wants to see the recall or to set it aside. */
struct recall mind_recall(const struct mind *mind, const struct situation *now);
void mind_follow(struct mind *mind, const struct situation *now, const struct recall *recall,
                 struct rng *rng, struct decision *decision, struct plan_notes *notes);

/* Use these in place of mind_follow() when time passes between the two halves. The recall must fix
 * a step. mind_keep() begins that step, even if its chain has since been deleted. */
struct promise mind_promise(const struct mind *mind, const struct recall *recall);
void mind_keep(struct mind *mind, const struct promise *promise, struct decision *decision);

/* Marks the step as taken. Until then it stays current, so a step may last several turns. */
void mind_execute(struct mind *mind, struct decision *decision);

C_LINKAGE_END

#endif
