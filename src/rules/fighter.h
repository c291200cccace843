/*
 * The fighter and the six actions: the only copy of the rules. Duels, skirmishes, previews and AI
 * lookahead call these functions. With the default numbers:
 *
 *   attack  deals 4, and 8 more for each charge, and spends the charge
 *   charge  gains one charge, up to 2
 *   block   guards: an attack deals nothing and gives the blocker a charge, and a stun fails;
 *           not on two turns running
 *   heal    restores a quarter of the target's full health, twice in a fight
 *   stun    costs the target its next turn and its charge; then needs two turns' rest
 *   debuff  halves the target's attacks and heals for three turns, even through a guard
 *
 * Only combos and traits (build.h) cause the other two statuses that have an effect:
 *
 *   poisoned  loses 2 health after each of its turns; a heal cures it
 *   exposed   the next attack that lands on it deals half as much again
 *
 * Each kind of battle decides who may be aimed at, and whether the target is guarded. The functions
 * are inline because lookahead calls them millions of times a second.
 */
#ifndef RULES_FIGHTER_H
#define RULES_FIGHTER_H

#include <stdbool.h>

#include "rules/status.h"

enum { POISON_DAMAGE = 2, EXPOSED_PERCENT = 50 };

struct rules {
    int hp;
    int attack, charge_damage, charge_max;
    int heal_percent, heals;
    int weak_turns, weak_percent; /* the share of its strength that a weak fighter keeps */
    int stun_wait, block_wait;
    int round_limit;
};

struct fighter {
    const struct rules *rules; /* its own numbers; borrowed */
    int hp, max_hp;
    int heals, charge;
    union {
        struct {
            STATUS_TABLE(STATUS_FIELD)
        };
        uint8_t status[STATUS_COUNT];
        uint64_t status_words[(STATUS_COUNT + 7) / 8];
    };
};

/* Why an action cannot be chosen. */
enum refusal {
    REFUSAL_NONE,
    REFUSAL_FULL_CHARGE,
    REFUSAL_BLOCK_WAIT,
    REFUSAL_NO_HEALS,
    REFUSAL_UNHURT,
    REFUSAL_STUN_WAIT
};

/* What protects the target of an action. */
struct shelter {
    bool guarded;
    int percent;    /* of an attack's damage that is kept off */
    int charge_max; /* the target's limit, for the charge that a parry gains */
    int bonus;      /* added to an attack, before weakness */
    int armour;     /* taken off it last, but for the last point */
    bool resists;   /* a stun or a debuff does nothing */
};

static inline int shelter_lets_through(struct shelter shelter, int damage)
{
    return damage - damage * shelter.percent / 100;
}

enum turn_result {
    TURN_DONE,
    TURN_GUARDED,  /* an attack was parried, or a stun failed */
    TURN_RESISTED, /* the target could not be stunned, or weakened */
    TURN_LOST      /* the actor was stunned, and nothing happened */
};

/* What came of a turn. */
struct outcome {
    enum action action;
    enum turn_result result;
    int amount; /* damage dealt or parried, health restored, or charge knocked out by a stun */
    int charge; /* what the actor held as its turn began */
    bool weak;  /* whether it was weak then */
};

static inline bool outcome_guards(const struct outcome *outcome)
{
    return outcome->action == ACTION_BLOCK && outcome->result == TURN_DONE;
}

struct fighter fighter_new(const struct rules *rules);

/* The most turns that a status can have left. */
int status_longest(enum status_id status, const struct rules *rules);

/* Whether files and messages include this status for the fighter. */
static inline bool fighter_lists(const struct fighter *fighter, enum status_id status)
{
    return (int)status < STANDARD_STATUSES || fighter->status[status] > 0;
}

/* `patient` is who a heal would go to. */
static inline enum refusal fighter_refusal(const struct rules *rules, const struct fighter *actor,
                                           enum action action, const struct fighter *patient)
{
    switch (action) {
    case ACTION_CHARGE:
        return actor->charge >= rules->charge_max ? REFUSAL_FULL_CHARGE : REFUSAL_NONE;
    case ACTION_BLOCK:
        return actor->block_wait > 0 ? REFUSAL_BLOCK_WAIT : REFUSAL_NONE;
    case ACTION_HEAL:
        if (actor->heals == 0)
            return REFUSAL_NO_HEALS;
        return patient->hp >= patient->max_hp ? REFUSAL_UNHURT : REFUSAL_NONE;
    case ACTION_STUN:
        return actor->stun_wait > 0 ? REFUSAL_STUN_WAIT : REFUSAL_NONE;
    default:
        return REFUSAL_NONE;
    }
}

static inline int fighter_strength(const struct rules *rules, const struct fighter *actor, int full)
{
    return actor->weak > 0 ? full * rules->weak_percent / 100 : full;
}

/* What an attack on its next turn would deal to a target in the open. */
static inline int fighter_damage(const struct rules *rules, const struct fighter *actor)
{
    return fighter_strength(rules, actor, rules->attack + actor->charge * rules->charge_damage);
}

static inline int fighter_damage_to(const struct rules *rules, const struct fighter *actor,
                                    const struct fighter *target, struct shelter shelter)
{
    int damage = fighter_strength(
        rules, actor, rules->attack + actor->charge * rules->charge_damage + shelter.bonus);
    if (target->exposed)
        damage += damage * EXPOSED_PERCENT / 100;
    damage = shelter_lets_through(shelter, damage);
    return max_int(damage - shelter.armour, damage > 0);
}

/* Takes a turn off every status that has one left, eight at a time. No count is above 127, so
 * adding 127 sets the top bit of just those that are not 0. */
static inline void fighter_count_down(struct fighter *fighter)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    for (int i = 0; i < COUNT_OF(fighter->status_words); i++)
        fighter->status_words[i] -= (fighter->status_words[i] + 127 * ones) >> 7 & ones;
}

static inline void fighter_stun(struct fighter *target)
{
    target->charge = 0;
    target->stunned = true;
}

static inline void fighter_hurt(struct fighter *target, int damage)
{
    target->hp = max_int(0, target->hp - damage);
}

static inline void fighter_gain_charge(struct fighter *fighter, int most)
{
    fighter->charge = min_int(fighter->charge + 1, most);
}

/* Plays one turn of a legal action. For a charge or a block, `target` is the actor. */
__attribute__((always_inline)) static inline struct outcome
fighter_turn(const struct rules *rules, struct fighter *actor, enum action action,
             struct fighter *target, struct shelter shelter)
{
    const struct fighter before = *actor;
    struct outcome outcome = {action, TURN_DONE, 0, before.charge, before.weak > 0};

    fighter_count_down(actor);
    if (before.stunned) {
        outcome.result = TURN_LOST;
        return outcome;
    }

    switch (action) {
    case ACTION_ATTACK:
        outcome.amount = fighter_damage_to(rules, &before, target, shelter);
        actor->charge = 0;
        if (shelter.guarded) {
            outcome.result = TURN_GUARDED;
            fighter_gain_charge(target, shelter.charge_max);
        } else {
            fighter_hurt(target, outcome.amount);
            target->exposed = 0;
        }
        break;
    case ACTION_CHARGE:
        fighter_gain_charge(actor, rules->charge_max);
        break;
    case ACTION_BLOCK:
        actor->block_wait = (uint8_t)rules->block_wait;
        break;
    case ACTION_HEAL:
        outcome.amount =
            fighter_strength(rules, &before, target->max_hp * rules->heal_percent / 100);
        outcome.amount = min_int(outcome.amount, target->max_hp - target->hp);
        target->hp += outcome.amount;
        target->poisoned = 0;
        actor->heals--;
        break;
    case ACTION_STUN:
        actor->stun_wait = (uint8_t)rules->stun_wait;
        if (shelter.guarded) {
            outcome.result = TURN_GUARDED;
        } else if (shelter.resists) {
            outcome.result = TURN_RESISTED;
        } else {
            outcome.amount = target->charge;
            fighter_stun(target);
        }
        break;
    case ACTION_DEBUFF:
        if (shelter.resists)
            outcome.result = TURN_RESISTED;
        else
            target->weak = (uint8_t)rules->weak_turns;
        break;
    case ACTION_NONE:
        break;
    }
    return outcome;
}

#endif
