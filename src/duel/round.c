/* Resolving a round: the order of the turns, and in a duel between builds what each sets off. */
#include "duel/build_turn.h"

/* It leaves `applied` as it was, which nobody reads without a combo or a trait. */
static inline void add_event(struct duel_events *events, int seat, struct outcome outcome,
                             const struct fighter fighter[SEATS])
{
    struct duel_event *event = &events->turn[events->count++];
    event->seat = seat;
    event->outcome = outcome;
    event->combo = NULL;
    event->feint = false;
    event->poison = 0;
    for (int i = 0; i < SEATS; i++) {
        event->after[i] = fighter[i];
        event->traits[i] = 0;
    }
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
            add_event(events, seat, outcome, fighter);
        if (fighter[0].hp == 0 || fighter[1].hp == 0)
            return turn == SEATS - 1;
    }
    return acted;
}

bool duel_resolve(struct fighter fighter[SEATS], int first, const enum action choice[SEATS])
{
    return resolve(fighter, first, choice, NULL);
}

static void resolve_builds(struct duel *duel, const enum action choice[SEATS],
                           struct duel_events *events)
{
    const bool feints[SEATS] = {duel_is_feint(duel, 0, choice), duel_is_feint(duel, 1, choice)};
    int seat =
        duel_overtakes(choice[!duel->first], choice[duel->first]) ? !duel->first : duel->first;
    bool guarded = false;
    for (int turn = 0; turn < SEATS && duel->fighter[0].hp > 0 && duel->fighter[1].hp > 0;
         turn++, seat = !seat) {
        struct duel_event *event = &events->turn[events->count++];
        *event = (struct duel_event){seat, .feint = feints[seat]};
        build_turn(duel, choice[seat], guarded, event);
        guarded = outcome_guards(&event->outcome);
    }
}

void duel_play(struct duel *duel, const enum action choice[SEATS], struct duel_events *events)
{
    struct duel_events unwanted;
    events = events ? events : &unwanted;
    events->count = 0;
    if (duel_is_standard(duel))
        resolve(duel->fighter, duel->first, choice, events);
    else
        resolve_builds(duel, choice, events);
    for (int i = 0; i < events->count; i++) {
        const struct duel_event *event = &events->turn[i];
        const bool lost = event->outcome.result == TURN_LOST;
        duel->lost_turn[event->seat] = lost;
        duel->last[event->seat] = lost ? ACTION_NONE : event->outcome.action;
    }
    duel->tell[0] = duel->tell[1] = ACTION_NONE;
    duel->round++;
}
