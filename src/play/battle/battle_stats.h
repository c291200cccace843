/*
 * Statistics for a battle's debrief: both sides' strength after each round, what each unit and
 * squad did, and the turning point. They ignore the fog, so they are shown only once the battle is
 * over.
 */
#ifndef PLAY_BATTLE_BATTLE_STATS_H
#define PLAY_BATTLE_BATTLE_STATS_H

#include "content/scenario/scenario.h"
#include "skirmish/view.h"

/* Damage is in hit points actually lost, so overkill does not count. */
struct unit_stats {
    int dealt, felled; /* damage to enemies, and enemies killed */
    int taken, healed;
    int stuns;   /* that landed */
    int parries; /* attacks parried, or intercepted for an ally */
};

struct unit_summary {
    int side;
    int squad; /* the squad that it began in */
    int hp;
    int fell_in;   /* the round in which it died; 0 if alive */
    int felled_by; /* its killer, friend or foe; NOBODY if alive */
    struct unit_stats did;
};

struct squad_summary {
    int count, standing;
    struct unit_stats did;
};

/* Each side's totals at the end of a round, including units that have yet to arrive. */
struct round_summary {
    int hp[SIDES], standing[SIDES], points[SIDES];
};

struct battle_stats {
    const struct scenario *scenario;
    struct unit_summary *units;   /* by id */
    struct round_summary *rounds; /* from 0, which is before the battle, to `last_round` */
    int last_round, round_room;
    int full_hp[SIDES]; /* with no wounds */
    enum verdict verdict;
    enum ending ending;
};

/* The battle must not have begun. `truth` is its view without fog. */
struct battle_stats *battle_stats_new(const struct scenario *scenario, const struct view *truth);
void battle_stats_free(struct battle_stats *stats);

/* Counts the events of the last step. Call it after every step. */
void battle_stats_update(struct battle_stats *stats, const struct view *truth);

/* A side's health after a round, as a percentage of its full health; 0 only if it has none. */
int battle_stats_strength(const struct battle_stats *stats, int side, int round);

/* The totals of the units that began in a squad. */
struct squad_summary battle_stats_squad(const struct battle_stats *stats, int side, int squad);

/* Returns the side's unit that dealt most damage, or NOBODY if none dealt any. */
int battle_stats_hardest_hitter(const struct battle_stats *stats, int side);

/*
 * Returns the round that did most for the winner, or 0 for a draw or if no round helped. In a win
 * on points, that is when the winner went ahead for good. Otherwise it is the greatest swing in
 * strength between taking the lead for good and holding half of the final lead for good; later
 * rounds are only mopping up.
 */
int battle_stats_turning_point(const struct battle_stats *stats);

#endif
