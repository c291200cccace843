#include "play/battle/chronicle.h"

#include <assert.h>

struct chronicle *chronicle_new(const struct scenario *scenario, const struct view *truth)
{
    assert(truth->side == NOBODY && truth->round == 0);
    struct chronicle *chronicle = NEW(struct chronicle, 1);
    *chronicle = (struct chronicle){scenario, NEW(struct unit_story, truth->setup->unit_count),
                                    .verdict = VERDICT_OPEN};
    struct round_story start = {0};
    for (int side = 0; side < SIDES; side++) {
        const struct doctrine *doctrine = &scenario->doctrine[side];
        for (int number = 0; number < doctrine->squad_count; number++) {
            const struct squad_setup *squad = &doctrine->squads[number];
            for (int id = squad->first; id < squad->first + squad->count; id++) {
                const int hp = truth->units[id].fighter.hp;
                chronicle->units[id] = (struct unit_story){side, number, hp, .felled_by = NOBODY};
                start.hp[side] += hp;
                chronicle->full_hp[side] += truth->units[id].fighter.max_hp;
                start.standing[side]++;
            }
        }
    }
    GROW(chronicle->rounds, 0, chronicle->round_room);
    chronicle->rounds[0] = start;
    return chronicle;
}

void chronicle_free(struct chronicle *chronicle)
{
    if (!chronicle)
        return;
    free(chronicle->units);
    free(chronicle->rounds);
    free(chronicle);
}

static void begin_round(struct chronicle *chronicle)
{
    const int round = ++chronicle->last_round;
    GROW(chronicle->rounds, round, chronicle->round_room);
    chronicle->rounds[round] = chronicle->rounds[round - 1];
}

static void note_harm(struct chronicle *chronicle, int by, int to, int amount)
{
    struct unit_story *doer = &chronicle->units[by], *victim = &chronicle->units[to];
    struct round_story *round = &chronicle->rounds[chronicle->last_round];
    const int lost = min_int(amount, victim->hp);
    assert(victim->hp > 0);
    victim->hp -= lost;
    victim->did.taken += lost;
    round->hp[victim->side] -= lost;
    if (doer->side != victim->side) {
        doer->did.dealt += lost;
        doer->did.felled += victim->hp == 0;
    }
    if (victim->hp == 0) {
        victim->fell_in = chronicle->last_round;
        victim->felled_by = by;
        round->standing[victim->side]--;
    }
}

static void note_deed(struct chronicle *chronicle, const struct event *event)
{
    struct unit_story *doer = &chronicle->units[event->unit],
                      *target = &chronicle->units[event->target];
    if (event->deed == DEED_ATTACK)
        target->did.parries += event->intercepted || event->outcome.effect == EFFECT_GUARDED;
    if (event->outcome.effect != EFFECT_DONE)
        return;
    if (event->deed == DEED_ATTACK) {
        note_harm(chronicle, event->unit, event->target, event->outcome.amount);
    } else if (event->deed == DEED_HEAL) {
        doer->did.healed += event->outcome.amount;
        target->hp += event->outcome.amount;
        chronicle->rounds[chronicle->last_round].hp[target->side] += event->outcome.amount;
    } else if (event->deed == DEED_STUN) {
        doer->did.stuns++;
    }
}

void chronicle_notice(struct chronicle *chronicle, const struct view *truth)
{
    int thrower = NOBODY; /* of the firepot whose burns follow */
    for (int i = 0; i < truth->event_count; i++) {
        const struct event *event = &truth->events[i];
        if (event->kind == EVENT_ROUND)
            begin_round(chronicle);
        else if (event->kind == EVENT_DEED)
            note_deed(chronicle, event);
        else if (event->kind == EVENT_BURST)
            thrower = event->unit;
        else if (event->kind == EVENT_BURN)
            note_harm(chronicle, thrower, event->unit, event->outcome.amount);
    }
    for (int side = 0; side < SIDES; side++)
        chronicle->rounds[chronicle->last_round].points[side] = truth->force[side].points;
    chronicle->verdict = truth->verdict;
    chronicle->ending = truth->ending;
}

int chronicle_strength(const struct chronicle *chronicle, int side, int round)
{
    assert(round >= 0 && round <= chronicle->last_round);
    const int64_t hp = chronicle->rounds[round].hp[side], whole = chronicle->full_hp[side];
    return max_int((int)(100 * hp / whole), hp > 0);
}

struct squad_story chronicle_squad(const struct chronicle *chronicle, int side, int squad)
{
    const struct squad_setup *setup = &chronicle->scenario->doctrine[side].squads[squad];
    struct squad_story story = {.count = setup->count};
    for (int id = setup->first; id < setup->first + setup->count; id++) {
        const struct unit_story *unit = &chronicle->units[id];
        story.standing += unit->fell_in == 0;
        story.did.dealt += unit->did.dealt;
        story.did.felled += unit->did.felled;
        story.did.taken += unit->did.taken;
        story.did.healed += unit->did.healed;
        story.did.stuns += unit->did.stuns;
        story.did.parries += unit->did.parries;
    }
    return story;
}

int chronicle_hardest_hitter(const struct chronicle *chronicle, int side)
{
    int hardest = NOBODY;
    for (int id = 0, most = 0; id < chronicle->scenario->setup.unit_count; id++) {
        if (chronicle->units[id].side == side && chronicle->units[id].did.dealt > most) {
            most = chronicle->units[id].did.dealt;
            hardest = id;
        }
    }
    return hardest;
}

/* The winner's, in what decided the battle. */
static int lead_after(const struct chronicle *chronicle, int round)
{
    const int winner = chronicle->verdict == VERDICT_SEAT_1;
    const int *points = chronicle->rounds[round].points;
    return chronicle->ending == ENDING_POINTS ? points[winner] - points[!winner]
                                              : chronicle_strength(chronicle, winner, round) -
                                                    chronicle_strength(chronicle, !winner, round);
}

/* The first round from which the lead was always at least so much, as it is at the end. */
static int ahead_for_good(const struct chronicle *chronicle, int by)
{
    int round = chronicle->last_round;
    while (round > 1 && lead_after(chronicle, round - 1) >= by)
        round--;
    return round;
}

int chronicle_turning_point(const struct chronicle *chronicle)
{
    if (chronicle->verdict != VERDICT_SEAT_0 && chronicle->verdict != VERDICT_SEAT_1)
        return 0;
    if (chronicle->ending == ENDING_POINTS)
        return ahead_for_good(chronicle, 1);
    const int final = lead_after(chronicle, chronicle->last_round);
    const int first = final > 0 ? ahead_for_good(chronicle, 1) : 1;
    const int last = final > 0 ? ahead_for_good(chronicle, (final + 1) / 2) : chronicle->last_round;
    int turning = 0;
    for (int round = first, greatest = 0; round <= last; round++) {
        const int swing = lead_after(chronicle, round) - lead_after(chronicle, round - 1);
        if (swing > greatest) {
            greatest = swing;
            turning = round;
        }
    }
    return turning;
}
