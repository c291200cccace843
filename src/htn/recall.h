/*
 * Recall: does something that a mind has stored already fix its next step? This is the half of a
 * decision that needs no dice and changes nothing, so a game may ask beforehand and show the
 * answer.
 */
#ifndef HTN_RECALL_H
#define HTN_RECALL_H

#include "htn/behaviour.h"
#include "htn/situation.h"

C_LINKAGE_BEGIN

enum origin {
    ORIGIN_RECYCLED,
    ORIGIN_CREATED,
    ORIGIN_CONTINUED, /* a later step of a method */
    ORIGIN_FAILED,    /* nothing was wanted, or no plan was found: the last resort */
    ORIGIN_COUNT
};

/* Why a plan that had begun is given up. The last two are for the game to notice. */
enum plan_break {
    BREAK_NONE,
    BREAK_INTERRUPTED,
    BREAK_UNMET,   /* a `while` condition is false */
    BREAK_ILLEGAL, /* its next step cannot be taken */
    BREAK_LOST_STEP,
    BREAK_SURPRISED /* the other side did not make the reply that it counted on */
};

struct recall {
    struct bids bids;
    int behaviour; /* the highest bidder, or -1 */
    enum plan_break broken;
    const struct condition *unmet; /* of BREAK_UNMET */
    enum origin origin;            /* ORIGIN_CREATED if it has to plan */
    /* Valid only if the step is fixed. A method under way may belong to no chain. */
    struct link_place place;
    step_id step;
};

struct recall recall_of(const struct brain *brain, const struct tuning *tuning,
                        const struct network *network, const struct situation *now);

static inline bool recall_fixes_step(const struct recall *recall)
{
    return recall->origin == ORIGIN_RECYCLED || recall->origin == ORIGIN_CONTINUED;
}

/* Discards what was recalled, so that the mind plans afresh. Does nothing if no task is wanted. */
void recall_set_aside(struct recall *recall);

/* Why a stored link is or is not used now. The reasons against it are tried in this order. */
enum fit {
    FIT_TAKEN,       /* it gives the step */
    FIT_LATER,       /* its chain has yet to come round to it */
    FIT_BUSY,        /* another method is under way */
    FIT_OTHER_TASK,  /* its task is not the one wanted */
    FIT_OTHER_CLASS, /* `class_index` says which fact of its chain's class has changed */
    FIT_UNMET,       /* `unmet`, of its method or of one nested before its first step, is false */
    FIT_TOO_DEEP,    /* it has more guards than a link can hold */
    FIT_ILLEGAL,     /* its first step cannot be taken */
    FIT_UNSOUND,     /* its first step is not approved, or gains too little */
    FIT_PASSED_OVER  /* it would do, but another comes first, or the recall was set aside */
};

struct appraisal {
    enum fit fit;
    bool outbid; /* of FIT_OTHER_TASK: a behaviour does want its task, but another bid more */
    int class_index;
    const struct condition *unmet;
};

struct appraisal recall_appraise(const struct brain *brain, const struct tuning *tuning,
                                 const struct network *network, const struct situation *now,
                                 const struct recall *recall, struct link_place place);

/* The class that a chain made now would have. */
struct chain_class recall_class(const struct tuning *tuning, const struct situation *now);

C_LINKAGE_END

#endif
