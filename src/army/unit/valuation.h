/*
 * A valuation is every number by which a unit judges cells, targets and actions: the `values` of
 * its brain's file. feint-brain(5) says what each means. Distances are in cells.
 */
#ifndef ARMY_UNIT_VALUATION_H
#define ARMY_UNIT_VALUATION_H

#include <stdbool.h>

enum {
    MOST_HEEDED = 16,   /* enemies, by one unit */
    AT_ANY_COST = -1000 /* the lowest weight */
};

/* The weight of each feature of a cell. Every place selector has such a set. */
struct place_values {
    double fire, cover, stray;
    double zone, lone;     /* it is in an objective zone; and no ally is in that zone */
    double ally, enemy;    /* for each one beside the cell */
    double clearance;      /* distance from the nearest enemy */
    double slot;           /* distance from the unit's slot, ignoring terrain */
    double post, goal;     /* walking distance from its slot, and its squad's goal */
    double company;        /* distance from the middle of the allies about it */
    double engaged;        /* multiplies those two while an enemy is in reach */
    double danger, threat; /* the most damage possible there; the loss expected */
};

struct valuation {
    struct place_values near, afar, away, best;

    /* How target selectors rank, and whom they admit. */
    struct {
        double share, kill, leader, quarry, distance, focus;
    } weakest;
    struct {
        double damage, distance;
    } threat;
    struct {
        double ally, least;
    } crowd;
    struct {
        double below, grave, calls, taken, leader, distance, calling;
    } patient;
    struct {
        double below;
    } wounded;

    /* What a unit is worth, in addition to its attack. */
    struct {
        double shooter, heal, firepot, leader, captain;
    } worth;
    /* How much of an enemy's damage a unit expects. */
    struct {
        double heeded, acted, quick, twice, unseen, shot, screened, spread, idle, rear, others,
            together;
    } fear;
    /* After so many rounds with no wound, or no death, expected losses fade each round. */
    struct {
        double wound, death, fade;
    } patience;
    struct {
        double kill, quarry, stun, debuff, heal, charge, block, firepot, smoke;
        double disarm, spend, volley, strip, burn, drill;
    } gain;
    /* How far a side sends single units to take empty posts, and what share of its units at most.
     */
    struct {
        double range, share;
    } runners;
    /* How a unit responds to the enemy's tells. */
    struct {
        double trust, dodge, relax, foil, guard, shield;
    } answer;
};

/* For a brain that gives no `values`. */
extern const struct valuation default_valuation;

/* What a brain for units has in addition to its behaviours and tasks. */
struct unit_profile {
    struct valuation values;
    bool drills; /* each squad shares one network, and its units give tells */
    double keep; /* as in struct tuning */
};

#endif
