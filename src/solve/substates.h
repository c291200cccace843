/*
 * A substate is all of a duel's position but the hit points. Few of the substates that could be
 * written down can be reached in play, so they are found by playing from the start, and numbered.
 */
#ifndef SOLVE_SUBSTATES_H
#define SOLVE_SUBSTATES_H

#include "base/error.h"
#include "duel/duel.h"

enum { NO_SUBSTATE = -1, MOST_STATES = 32000000 };

struct substate {
    struct fighter fighter[SEATS]; /* with no hit points */
    int reflection;                /* the same with the seats changed over */
};

/* They are in order of heals left, seat 0's and then seat 1's. */
struct substates {
    struct rules rules;
    struct substate *all;
    int count, room;
    int kinds;   /* of one fighter */
    int *number; /* by the kinds of both, or NO_SUBSTATE */
};

/* Fails, and quickly, if the rules are too large to solve. */
/* Its fighters point to its rules, so it stays where it was filled. */
bool substates_find(struct substates *substates, const struct rules *rules, struct error *error);
void substates_free(struct substates *substates);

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

/* A state is a substate with both hit points. Those with the same hit points lie together. */
static inline int substates_state(const struct substates *substates, int substate, int my_hp,
                                  int foe_hp)
{
    return ((my_hp - 1) * substates->rules.hp + foe_hp - 1) * substates->count + substate;
}

static inline int substates_states(const struct substates *substates)
{
    return substates->rules.hp * substates->rules.hp * substates->count;
}

/* The fighters of a substate, hurt enough to heal and yet too tough for one round to fell. */
void substates_get_fighters(const struct substates *substates, int substate,
                            struct fighter fighter[SEATS]);

#endif
