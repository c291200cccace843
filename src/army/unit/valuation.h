/*
 * A valuation is every number by which a unit judges cells, targets and actions: the `values` of
 * its brain's file. feint-brain(5) says what each means. Distances are in cells.
 */
#ifndef ARMY_UNIT_VALUATION_H
#define ARMY_UNIT_VALUATION_H

#include <stdbool.h>

/* What a cell scores for each thing that is true of it. Every place selector has such a set. */
struct place_values {
    double fire, cover, stray;
    double zone, lone;     /* of the objective; and with no ally in it */
    double ally, enemy;    /* beside it */
    double clearance;      /* from the nearest enemy */
    double slot;           /* from its slot, as the crow flies */
    double post, goal;     /* from its slot and its squad's goal, on foot */
    double engaged;        /* the share of those two that counts with an enemy in reach */
    double danger, threat; /* the most damage that it could take; the loss that it expects */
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

    /* What a unit is worth, beside its attack. */
    struct {
        double shooter, heal, firepot, leader, captain;
    } worth;
    /* How much of an enemy's damage it expects. */
    struct {
        double acted, spread, rear;
    } fear;
    /* The rounds with no wound, and no death, after which that fades each round. */
    struct {
        double wound, death, fade;
    } patience;
    struct {
        double kill, quarry, stun, debuff, heal, charge, block, firepot, smoke;
    } gain;
    /* What it makes of the enemy's tells. */
    struct {
        double dodge, relax, foil, guard, shield;
    } answer;
};

/* That of a brain which gives no values. */
extern const struct valuation default_valuation;

/* What a brain for units has, beside its behaviours and tasks. */
struct unit_profile {
    struct valuation values;
    bool drills; /* each squad shares one network, and its units give tells */
    double keep; /* as in struct tuning */
};

#endif
