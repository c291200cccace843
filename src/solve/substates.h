/*
 * A substate is a duel's state without the hit points. Few of the possible substates can be reached
 * in play, so they are found by playing from the start, and numbered.
 */
#ifndef SOLVE_SUBSTATES_H
#define SOLVE_SUBSTATES_H

#include "base/error.h"
#include "duel/duel.h"

enum { NO_SUBSTATE = -1, MOST_STATES = 32000000 };

struct substate {
    struct fighter fighter[SEATS]; /* their hit points mean nothing */
    int reflection;                /* the substate with the seats swapped */
};

/* All reachable substates, sorted by heals left: seat 0's and then seat 1's. */
struct substates {
    struct rules rules;
    struct substate *all;
    int count, room;
    int kinds;   /* how many values substates_kind() can have */
    int *number; /* by the kinds of both, or NO_SUBSTATE */
};

/* Fails quickly if the rules are too large to solve. Never copy the result: it points to itself. */
bool substates_find(struct substates *substates, const struct rules *rules, struct error *error);
void substates_free(struct substates *substates);

/* Packs all of a fighter's state but its hit points into one number. */
static inline int substates_kind(const struct rules *rules, const struct fighter *fighter)
{
    int kind = fighter->heals;
    kind = kind * (rules->charge_max + 1) + fighter->charge;
    kind = kind * (rules->weak_turns + 1) + fighter->weak;
    kind = kind * (rules->stun_wait + 1) + fighter->stun_wait;
    kind = kind * (rules->block_wait + 1) + fighter->block_wait;
    return 2 * kind + fighter->stunned;
}

/* Returns the table entry that holds the number of this pair of fighters, or NO_SUBSTATE. */
static inline int *substates_lookup(const struct substates *substates, const struct fighter *mine,
                                    const struct fighter *theirs)
{
    return &substates->number[substates_kind(&substates->rules, mine) * substates->kinds +
                              substates_kind(&substates->rules, theirs)];
}

/* Returns the index of a state: a substate plus both hit points. */
static inline int substates_state(const struct substates *substates, int substate, int my_hp,
                                  int foe_hp)
{
    return ((my_hp - 1) * substates->rules.hp + foe_hp - 1) * substates->count + substate;
}

static inline int substates_states(const struct substates *substates)
{
    return substates->rules.hp * substates->rules.hp * substates->count;
}

/* Gives a substate's fighters hit points such that they may heal, and cannot die in one round. */
void substates_get_fighters(const struct substates *substates, int substate,
                            struct fighter fighter[SEATS]);

#endif
