#include "duel/duel.h"

#include <stddef.h>

#include "rules/initiative.h"

struct duel duel_new(const struct rules *rules)
{
    const struct fighter fresh = fighter_new(rules);
    return (struct duel){.fighter = {fresh, fresh}, .last = {ACTION_NONE, ACTION_NONE}, .round = 1};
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

/* Inlined into both callers, so that lookahead pays nothing for events. */
__attribute__((always_inline)) static inline bool resolve(struct fighter fighter[SEATS], int first,
                                                          const enum action choice[SEATS],
                                                          struct duel_events *events)
{
    const bool overtaken = duel_overtakes(choice[!first], choice[first]);
    int seat = overtaken ? !first : first;
    bool guarded = false;
    bool acted = false;

#pragma GCC unroll 2
    for (int turn = 0; turn < SEATS; turn++, seat = !seat) {
        struct fighter *target = &fighter[action_target(choice[seat]) == ON_FOE ? !seat : seat];
        const struct shelter shelter = {guarded, .charge_max = target->rules->charge_max};
        const struct outcome outcome =
            fighter_turn(fighter[seat].rules, &fighter[seat], choice[seat], target, shelter);
        guarded = outcome_guards(&outcome);
        acted = outcome.result != TURN_LOST;
        if (events)
            events->turn[events->count++] =
                (struct duel_event){seat, outcome, {fighter[0], fighter[1]}};
        if (fighter[0].hp == 0 || fighter[1].hp == 0)
            return turn == SEATS - 1;
    }
    return acted;
}

bool duel_resolve(struct fighter fighter[SEATS], int first, const enum action choice[SEATS])
{
    return resolve(fighter, first, choice, NULL);
}

void duel_play(struct duel *duel, const enum action choice[SEATS], struct duel_events *events)
{
    struct duel_events unwanted;
    events = events ? events : &unwanted;
    events->count = 0;
    resolve(duel->fighter, duel->first, choice, events);

    for (int i = 0; i < events->count; i++) {
        const struct duel_event *event = &events->turn[i];
        const bool lost = event->outcome.result == TURN_LOST;
        duel->lost_turn[event->seat] = lost;
        duel->last[event->seat] = lost ? ACTION_NONE : event->outcome.action;
    }
    duel->round++;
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
    };
}
