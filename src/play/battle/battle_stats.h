/*
 * The figures of a whole battle, for its debrief: how both sides stood after each round, what each
 * unit and squad did, and where it turned. It is kept from the truth, so it is shown only once the
 * battle is over.
 */
#ifndef PLAY_BATTLE_BATTLE_STATS_H
#define PLAY_BATTLE_BATTLE_STATS_H

#include "content/scenario/scenario.h"
#include "skirmish/view.h"

/* Harm is in hit points truly lost, so a last blow counts for no more than was left. */
struct unit_stats {
    int dealt, felled; /* among the enemy */
    int taken, healed;
    int stuns;   /* that landed */
    int parries; /* attacks that it turned, or took for an ally */
};

struct unit_summary {
    int side;
    int squad; /* the one that it began in */
    int hp;
    int fell_in;   /* a round; 0 if it stands */
    int felled_by; /* friend or foe; NOBODY if it stands */
    struct unit_stats did;
};

struct squad_summary {
    int count, standing;
    struct unit_stats did;
};

/* How things stood as a round ended. Units that have yet to come on are counted. */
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

/* Of a battle that has not begun. */
struct battle_stats *battle_stats_new(const struct scenario *scenario, const struct view *truth);
void battle_stats_free(struct battle_stats *stats);

/* After every step. */
void battle_stats_update(struct battle_stats *stats, const struct view *truth);

/* A side's health after a round, as a percentage of its full health; 0 only if it has none. */
int battle_stats_strength(const struct battle_stats *stats, int side, int round);

struct squad_summary battle_stats_squad(const struct battle_stats *stats, int side, int squad);

/* The unit of a side that dealt most, or NOBODY if none dealt any. */
int battle_stats_hardest_hitter(const struct battle_stats *stats, int side);

/*
 * The round that did most for the winner, or 0 if it was drawn or none did anything. On points it
 * is the one in which the winner went ahead for good. Otherwise it is the greatest swing in
 * strength from when the winner last had no lead until it had half of its final one for good: what
 * comes after that is only the rout.
 */
int battle_stats_turning_point(const struct battle_stats *stats);

#endif
