#include "play/battle/battle_stats.h"

#include <assert.h>

struct battle_stats *battle_stats_new(const struct scenario *scenario, const struct view *truth)
{
    assert(truth->side == NOBODY && truth->round == 0);
    struct battle_stats *stats = NEW(struct battle_stats, 1);
    *stats = (struct battle_stats){scenario, NEW(struct unit_summary, truth->setup->unit_count),
                                   .verdict = VERDICT_OPEN};
    struct round_summary start = {0};
    for (int side = 0; side < SIDES; side++) {
        const struct tree_spec *tree_spec = &scenario->tree_spec[side];
        for (int number = 0; number < tree_spec->squad_count; number++) {
            const struct squad_setup *squad = &tree_spec->squads[number];
            for (int id = squad->first; id < squad->first + squad->count; id++) {
                const int hp = truth->units[id].fighter.hp;
                stats->units[id] = (struct unit_summary){side, number, hp, .felled_by = NOBODY};
                start.hp[side] += hp;
                stats->full_hp[side] += truth->units[id].fighter.max_hp;
                start.standing[side]++;
            }
        }
    }
    GROW(stats->rounds, 0, stats->round_room);
    stats->rounds[0] = start;
    return stats;
}

void battle_stats_free(struct battle_stats *stats)
{
    if (!stats)
        return;
    free(stats->units);
    free(stats->rounds);
    free(stats);
}

static void begin_round(struct battle_stats *stats)
{
    const int round = ++stats->last_round;
    GROW(stats->rounds, round, stats->round_room);
    stats->rounds[round] = stats->rounds[round - 1];
}

static void count_damage(struct battle_stats *stats, int attacker, int target, int amount)
{
    struct unit_summary *actor = &stats->units[attacker], *victim = &stats->units[target];
    struct round_summary *round = &stats->rounds[stats->last_round];
    const int lost = min_int(amount, victim->hp);
    assert(victim->hp > 0);
    victim->hp -= lost;
    victim->did.taken += lost;
    round->hp[victim->side] -= lost;
    if (actor->side != victim->side) {
        actor->did.dealt += lost;
        actor->did.felled += victim->hp == 0;
    }
    if (victim->hp == 0) {
        victim->fell_in = stats->last_round;
        victim->felled_by = attacker;
        round->standing[victim->side]--;
    }
}

static void count_verb(struct battle_stats *stats, const struct event *event)
{
    struct unit_summary *actor = &stats->units[event->unit], *target = &stats->units[event->target];
    if (event->verb == VERB_ATTACK)
        target->did.parries += event->intercepted || event->outcome.result == TURN_GUARDED;
    if (event->outcome.result != TURN_DONE)
        return;
    if (event->verb == VERB_ATTACK) {
        count_damage(stats, event->unit, event->target, event->outcome.amount);
    } else if (event->verb == VERB_HEAL) {
        actor->did.healed += event->outcome.amount;
        target->hp += event->outcome.amount;
        stats->rounds[stats->last_round].hp[target->side] += event->outcome.amount;
    } else if (event->verb == VERB_STUN) {
        actor->did.stuns++;
    }
}

void battle_stats_update(struct battle_stats *stats, const struct view *truth)
{
    int thrower = NOBODY; /* of the firepot whose burns follow */
    for (int i = 0; i < truth->event_count; i++) {
        const struct event *event = &truth->events[i];
        if (event->kind == EVENT_ROUND)
            begin_round(stats);
        else if (event->kind == EVENT_VERB)
            count_verb(stats, event);
        else if (event->kind == EVENT_BURST)
            thrower = event->unit;
        else if (event->kind == EVENT_BURN)
            count_damage(stats, thrower, event->unit, event->outcome.amount);
        else if (event->kind == EVENT_COLLISION)
            count_damage(stats, event->target, event->unit, event->outcome.amount);
    }
    for (int side = 0; side < SIDES; side++)
        stats->rounds[stats->last_round].points[side] = truth->force[side].points;
    stats->verdict = truth->verdict;
    stats->ending = truth->ending;
}

int battle_stats_strength(const struct battle_stats *stats, int side, int round)
{
    assert(round >= 0 && round <= stats->last_round);
    const int64_t hp = stats->rounds[round].hp[side], full = stats->full_hp[side];
    return max_int((int)(100 * hp / full), hp > 0);
}

struct squad_summary battle_stats_squad(const struct battle_stats *stats, int side, int squad)
{
    const struct squad_setup *setup = &stats->scenario->tree_spec[side].squads[squad];
    struct squad_summary summary = {.count = setup->count};
    for (int id = setup->first; id < setup->first + setup->count; id++) {
        const struct unit_summary *unit = &stats->units[id];
        summary.standing += unit->fell_in == 0;
        summary.did.dealt += unit->did.dealt;
        summary.did.felled += unit->did.felled;
        summary.did.taken += unit->did.taken;
        summary.did.healed += unit->did.healed;
        summary.did.stuns += unit->did.stuns;
        summary.did.parries += unit->did.parries;
    }
    return summary;
}

int battle_stats_hardest_hitter(const struct battle_stats *stats, int side)
{
    int hardest = NOBODY;
    for (int id = 0, most = 0; id < stats->scenario->setup.unit_count; id++) {
        if (stats->units[id].side == side && stats->units[id].did.dealt > most) {
            most = stats->units[id].did.dealt;
            hardest = id;
        }
    }
    return hardest;
}

/* The winner's lead after a round: in points if they decided the battle, or else in strength. */
static int lead_after(const struct battle_stats *stats, int round)
{
    const int winner = stats->verdict == VERDICT_SEAT_1;
    const int *points = stats->rounds[round].points;
    return stats->ending == ENDING_POINTS ? points[winner] - points[!winner]
                                          : battle_stats_strength(stats, winner, round) -
                                                battle_stats_strength(stats, !winner, round);
}

/* The first round from which the lead never fell below `margin`. The final lead must reach it. */
static int ahead_for_good(const struct battle_stats *stats, int margin)
{
    int round = stats->last_round;
    while (round > 1 && lead_after(stats, round - 1) >= margin)
        round--;
    return round;
}

int battle_stats_turning_point(const struct battle_stats *stats)
{
    if (stats->verdict != VERDICT_SEAT_0 && stats->verdict != VERDICT_SEAT_1)
        return 0;
    if (stats->ending == ENDING_POINTS)
        return ahead_for_good(stats, 1);
    const int final = lead_after(stats, stats->last_round);
    const int first = final > 0 ? ahead_for_good(stats, 1) : 1;
    const int last = final > 0 ? ahead_for_good(stats, (final + 1) / 2) : stats->last_round;
    int turning = 0;
    for (int round = first, greatest = 0; round <= last; round++) {
        const int swing = lead_after(stats, round) - lead_after(stats, round - 1);
        if (swing > greatest) {
            greatest = swing;
            turning = round;
        }
    }
    return turning;
}
