/*
 * A pose is all of a duel's position but the hit points. Few of the poses that could be written
 * down can be reached in play, so they are found by playing from the start, and numbered.
 */
#ifndef SOLVE_POSES_H
#define SOLVE_POSES_H

#include "base/error.h"
#include "duel/duel.h"

enum { NO_POSE = -1, MOST_STATES = 32000000 };

struct pose {
    struct fighter fighter[SEATS]; /* with no hit points */
    int reflection;                /* the same with the seats changed over */
};

/* They are in order of heals left, seat 0's and then seat 1's. */
struct poses {
    struct rules rules;
    struct pose *all;
    int count, room;
    int kinds;   /* of one fighter */
    int *number; /* by the kinds of both, or NO_POSE */
};

/* Fails, and quickly, if the rules are too large to solve. */
/* Its fighters point to its rules, so it stays where it was filled. */
bool poses_find(struct poses *poses, const struct rules *rules, struct error *error);
void poses_free(struct poses *poses);

static inline int poses_kind(const struct rules *rules, const struct fighter *fighter)
{
    int kind = fighter->heals;
    kind = kind * (rules->charge_max + 1) + fighter->charge;
    kind = kind * (rules->weak_turns + 1) + fighter->weak;
    kind = kind * (rules->stun_wait + 1) + fighter->stun_wait;
    kind = kind * (rules->block_wait + 1) + fighter->block_wait;
    return 2 * kind + fighter->stunned;
}

/* Returns the table entry that holds the number of this pair of fighters, or NO_POSE. */
static inline int *poses_lookup(const struct poses *poses, const struct fighter *mine,
                                const struct fighter *theirs)
{
    return &poses->number[poses_kind(&poses->rules, mine) * poses->kinds +
                          poses_kind(&poses->rules, theirs)];
}

/* A state is a pose with both hit points. Those with the same hit points lie together. */
static inline int poses_state(const struct poses *poses, int pose, int my_hp, int foe_hp)
{
    return ((my_hp - 1) * poses->rules.hp + foe_hp - 1) * poses->count + pose;
}

static inline int poses_states(const struct poses *poses)
{
    return poses->rules.hp * poses->rules.hp * poses->count;
}

/* The fighters of a pose, hurt enough to heal and yet too tough for one round to fell. */
void poses_get_fighters(const struct poses *poses, int pose, struct fighter fighter[SEATS]);

#endif
