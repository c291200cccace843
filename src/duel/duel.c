#include "duel/duel.h"

#include <stddef.h>

#include "rules/initiative.h"

struct duel duel_new(const struct rules *rules)
{
    const struct fighter fresh = fighter_new(rules);
    return (struct duel){.fighter = {fresh, fresh},
                         .last = {ACTION_NONE, ACTION_NONE},
                         .round = 1,
                         .tell = {ACTION_NONE, ACTION_NONE}};
}

void duel_roll_initiative(struct duel *duel, struct rng *rng)
{
    struct initiative initiative[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        initiative[seat] = initiative_roll(rng, 0);
        duel->roll[seat] = initiative[seat].roll;
    }
    duel->first = initiative_beats(initiative[1], initiative[0]);
}

enum refusal duel_refusal(const struct fighter *fighter, enum action action)
{
    return fighter_refusal(fighter->rules, fighter, action, fighter);
}

struct action_list duel_choices(const struct fighter *fighter)
{
    if (fighter->stunned)
        return (struct action_list){1, {ACTION_NONE}};

    struct action_list list = {0};
#pragma GCC unroll 6
    for (enum action action = 0; action < ACTION_NONE; action++) {
        list.action[list.count] = action;
        list.count += fighter_refusal(fighter->rules, fighter, action, fighter) == REFUSAL_NONE;
    }
    return list;
}

const struct combo *duel_threat(const struct duel *duel, int seat)
{
    static const enum action guardable[] = {ACTION_ATTACK, ACTION_STUN};
    const struct build *build = duel->build[seat];
    const struct fighter *fighter = &duel->fighter[seat];
    for (int i = 0; build && !fighter->stunned && i < COUNT_OF(guardable); i++) {
        const int combo = build_combo_finished(build, duel->recent[seat], guardable[i]);
        if (combo != NO_COMBO && !build->combos[combo].effects.of[EFFECT_PIERCE] &&
            duel_refusal(fighter, guardable[i]) == REFUSAL_NONE)
            return &build->combos[combo];
    }
    return NULL;
}

bool duel_is_feint(const struct duel *duel, int seat, const enum action choice[SEATS])
{
    const enum action action = choice[seat];
    return choice[!seat] == ACTION_BLOCK && !duel->fighter[!seat].stunned &&
           action != ACTION_NONE && !action_can_be_guarded(action) && duel_threat(duel, seat) &&
           build_combo_finished(duel->build[seat], duel->recent[seat], action) == NO_COMBO;
}

bool duel_is_steady(const struct duel *duel, int seat)
{
    const struct build *build = duel->build[seat];
    if (!build)
        return false;
    for (int i = 0; i < build->combo_count; i++)
        if (build->combos[i].unstoppable &&
            combo_progress(&build->combos[i], duel->recent[seat]) > 0)
            return true;
    return duel->lost_turn[seat] || duel->fighter[seat].stunned;
}

enum verdict duel_verdict(const struct duel *duel)
{
    if (duel->fighter[1].hp == 0)
        return duel->fighter[0].hp == 0 ? VERDICT_DRAW : VERDICT_SEAT_0;
    if (duel->fighter[0].hp == 0)
        return VERDICT_SEAT_1;
    return duel->round > duel->fighter[0].rules->round_limit ? VERDICT_DRAW : VERDICT_OPEN;
}

struct duel duel_seen_from(const struct duel *duel, int seat)
{
    return (struct duel){
        .fighter = {duel->fighter[seat], duel->fighter[!seat]},
        .last = {duel->last[seat], duel->last[!seat]},
        .lost_turn = {duel->lost_turn[seat], duel->lost_turn[!seat]},
        .round = duel->round,
        .first = duel->first != seat,
        .roll = {duel->roll[seat], duel->roll[!seat]},
        .tell = {duel->tell[seat], duel->tell[!seat]},
        .build = {duel->build[seat], duel->build[!seat]},
        .recent = {duel->recent[seat], duel->recent[!seat]},
    };
}
