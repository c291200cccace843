/*
 * A learned judge of duels: a small neural network that says who leads, and by how much. A fighter
 * is a few inputs, such as its hit points, and each level of an input has a row of weights. The
 * rows of both fighters are summed into one layer of units, a sum below 0 counts as 0, and the
 * units are weighed into a score f(me, foe). My lead is f(me, foe) - f(foe, me), so no seat is
 * favoured.
 *
 * It is all in whole numbers, so it judges alike everywhere. It knows the one set of rules that it
 * was trained on (see training.h). It is read-only once it is filled, so threads can share it.
 */
#ifndef DUELLIST_JUDGE_H
#define DUELLIST_JUDGE_H

#include "base/memory.h"
#include "duel/duel.h"

enum judge_input {
    JUDGE_HP,
    JUDGE_HEALS,
    JUDGE_CHARGE,
    JUDGE_WEAK,
    JUDGE_STUN_WAIT,
    JUDGE_BLOCK_WAIT,
    JUDGE_STUNNED,
    JUDGE_CAN_KILL,
    JUDGE_INPUTS
};

extern const char *const judge_input_names[JUDGE_INPUTS];

enum {
    JUDGE_UNITS = 32,
    JUDGE_MOST_HP_LEVELS = 64, /* past that, neighbouring hit points share a level */
    JUDGE_ONE = 256,           /* the weight that stands for 1 */
    JUDGE_MOST_WEIGHT = 2000
};

/* What one level adds to each unit: when the fighter is me, and when it is the foe. */
struct judge_row {
    _Alignas(16) int16_t weight[SEATS][JUDGE_UNITS];
};

struct judge {
    struct rules rules;
    int hp_shift; /* from hit points to their level */
    int levels[JUDGE_INPUTS];
    struct judge_row *rows[JUDGE_INPUTS]; /* by level */
    int16_t output[JUDGE_UNITS];
};

/* With every weight 0. */
struct judge *judge_new(struct arena *arena, const struct rules *rules) NEVER_NULL;

/* Whether it was made for these rules. The round limit plays no part. */
bool judge_knows(const struct judge *judge, const struct rules *rules);

/* Seat 0's lead, as the logarithm of its odds. Both fighters must be standing. */
double judge_lead(const struct judge *judge, const struct fighter fighter[SEATS]);

struct judge_levels {
    int of[JUDGE_INPUTS];
};

static inline struct judge_levels judge_levels(const struct judge *judge,
                                               const struct fighter fighter[SEATS], int seat)
{
    const struct fighter *own = &fighter[seat];
    return (struct judge_levels){{
        [JUDGE_HP] = (own->hp - 1) >> judge->hp_shift,
        [JUDGE_HEALS] = own->heals,
        [JUDGE_CHARGE] = own->charge,
        [JUDGE_WEAK] = own->weak,
        [JUDGE_STUN_WAIT] = own->stun_wait,
        [JUDGE_BLOCK_WAIT] = own->block_wait,
        [JUDGE_STUNNED] = own->stunned,
        [JUDGE_CAN_KILL] = fighter_damage(&judge->rules, own) >= fighter[!seat].hp,
    }};
}

/* Whether the judge has rows for each living fighter, as it does in any duel under its rules. */
bool judge_covers(const struct judge *judge, const struct fighter fighter[SEATS]);

#endif
