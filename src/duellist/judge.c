#include "duellist/judge.h"

#include <string.h>

_Static_assert(INT16_MAX / JUDGE_MOST_WEIGHT >= SEATS * JUDGE_INPUTS, "a unit's sum must fit");
_Static_assert(INT32_MAX / JUDGE_MOST_WEIGHT >= JUDGE_UNITS * INT16_MAX, "and so must a lead");

const char *const judge_input_names[] = {
    "hp", "heals", "charge", "weak", "stun_wait", "block_wait", "stunned", "can_kill",
};

struct judge *judge_new(struct arena *arena, const struct rules *rules)
{
    struct judge *judge = ARENA_NEW(arena, struct judge, 1);
    judge->rules = *rules;
    while ((rules->hp - 1) >> judge->hp_shift >= JUDGE_MOST_HP_LEVELS)
        judge->hp_shift++;

    const int highest[JUDGE_INPUTS] = {
        [JUDGE_HP] = (rules->hp - 1) >> judge->hp_shift,
        [JUDGE_HEALS] = rules->heals,
        [JUDGE_CHARGE] = rules->charge_max,
        [JUDGE_WEAK] = rules->weak_turns,
        [JUDGE_STUN_WAIT] = rules->stun_wait,
        [JUDGE_BLOCK_WAIT] = rules->block_wait,
        [JUDGE_STUNNED] = true,
        [JUDGE_CAN_KILL] = true,
    };
    for (int input = 0; input < JUDGE_INPUTS; input++) {
        judge->levels[input] = highest[input] + 1;
        judge->rows[input] = ARENA_NEW(arena, struct judge_row, judge->levels[input]);
    }
    return judge;
}

bool judge_knows(const struct judge *judge, const struct rules *rules)
{
    struct rules own = judge->rules;
    own.round_limit = rules->round_limit;
    return memcmp(&own, rules, sizeof own) == 0;
}

bool judge_covers(const struct judge *judge, const struct fighter fighter[SEATS])
{
    bool covers = true;
    for (int seat = 0; seat < SEATS; seat++) {
        if (fighter[seat].hp == 0)
            continue;
        const struct judge_levels levels = judge_levels(judge, fighter, seat);
        for (int input = 0; input < JUDGE_INPUTS; input++)
            covers = covers && levels.of[input] < judge->levels[input];
    }
    return covers;
}

/* A SIMD vector of eight sums. Left to vectorise by themselves, compilers differ threefold. */
typedef int16_t lanes __attribute__((vector_size(16)));

union sums {
    int16_t unit[JUDGE_UNITS];
    lanes packed[JUDGE_UNITS * sizeof(int16_t) / sizeof(lanes)];
};

static inline void add_weights(union sums *sums, const int16_t weight[JUDGE_UNITS])
{
#pragma GCC unroll 4
    for (int i = 0; i < COUNT_OF(sums->packed); i++) {
        lanes some;
        memcpy(&some, (const char *)weight + (size_t)i * sizeof some, sizeof some);
        sums->packed[i] += some;
    }
}

/* Lookahead calls this a thousand times for one decision. Unrolled, the sums stay in registers. */
double judge_lead(const struct judge *judge, const struct fighter fighter[SEATS])
{
    union sums sums[SEATS] = {0}; /* as each seat sees it */
#pragma GCC unroll 2
    for (int seat = 0; seat < SEATS; seat++) {
        const struct judge_levels levels = judge_levels(judge, fighter, seat);
#pragma GCC unroll 8
        for (int input = 0; input < JUDGE_INPUTS; input++) {
            const struct judge_row *row = &judge->rows[input][levels.of[input]];
            add_weights(&sums[seat], row->weight[0]);
            add_weights(&sums[!seat], row->weight[1]);
        }
    }
    int32_t lead = 0;
    for (int unit = 0; unit < JUDGE_UNITS; unit++) {
        const int16_t mine = (int16_t)max_int(sums[0].unit[unit], 0);
        const int16_t theirs = (int16_t)max_int(sums[1].unit[unit], 0);
        lead += judge->output[unit] * (int16_t)(mine - theirs);
    }
    return (double)lead / (JUDGE_ONE * JUDGE_ONE);
}
