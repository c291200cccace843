/*
 * A build is what makes one fighter unlike another: its own numbers, its combos and its traits. The
 * manual calls it a fighter; see feint-fighter(5). It is read-only, and belongs to its loader.
 *
 * A combo is a few actions in a row, with effects on the last. A trait is effects with a trigger
 * and conditions. Both use the one table of effects below. duel/round.c applies them.
 */
#ifndef RULES_BUILD_H
#define RULES_BUILD_H

#include "htn/condition.h"
#include "rules/fighter.h"

enum { COMBO_MOST_STEPS = 4, MOST_COMBOS = 8, MOST_TRAITS = 32, NO_COMBO = -1 };

/* X(ID, key, the most that it can be, its worth in health, its words). One whose most is 1 is on or
 * off. In the words, # stands for the amount. */
#define EFFECT_TABLE(X)                                     \
    X(DAMAGE, "damage", 999, 1, "+# damage")                \
    X(PIERCE, "pierce", 1, 3, "through a guard")            \
    X(DRAIN, "drain", 100, 0.04, "heals #% of the damage")  \
    X(STUN, "stun", 1, 5, "stuns")                          \
    X(SAP, "sap", 1, 2, "saps charge")                      \
    X(WEAKEN, "weaken", 9, 1, "weakens for #")              \
    X(POISON, "poison", 9, 1.5, "poisons for #")            \
    X(EXPOSE, "expose", 9, 1, "exposes for #")              \
    X(ARMOUR, "armour", 999, 1, "# less damage")            \
    X(HEAL, "heal", 999, 0.8, "heals #")                    \
    X(CHARGE, "charge", 9, 4, "+# charge")                  \
    X(READY, "ready", 1, 2, "readies block and stun")       \
    X(CLEANSE, "cleanse", 1, 1, "ends weakness and poison") \
    X(COST, "cost", 999, -1, "costs # health")

#define EFFECT_ID(id, ...) EFFECT_##id,
enum effect { EFFECT_TABLE(EFFECT_ID) EFFECT_COUNT };

struct effect_info {
    const char *name;
    int most;
    double worth; /* of each point, roughly, for those who must guess what a combo is worth */
    const char *words;
};
extern const struct effect_info effect_table[EFFECT_COUNT];

struct effects {
    int16_t of[EFFECT_COUNT];
};

/* The first are the six actions, when the trait's owner takes them and no guard stops them. */
enum trigger {
    TRIGGER_COMBO = ACTION_COUNT, /* it finishes any combo */
    TRIGGER_FEINT,
    TRIGGER_PARRY,    /* its guard stops an attack */
    TRIGGER_ATTACKED, /* an attack lands on it */
    TRIGGER_TURN,     /* it takes any action */
    TRIGGER_START,
    TRIGGER_COUNT
};
extern const char *const trigger_names[TRIGGER_COUNT];

struct combo {
    const char *name;
    int length;
    enum action steps[COMBO_MOST_STEPS];
    struct effects effects;
    bool unstoppable; /* once it is begun, its owner cannot be stunned */
    double worth;     /* of its effects */
};

struct trait {
    const char *name;
    enum trigger trigger;
    struct conditions when; /* of a duellist's facts, as the turn begins */
    struct effects effects;
};

struct build {
    const char *name, *about;
    struct rules numbers; /* each is -1 where it keeps the game's */
    const struct combo *combos;
    const struct trait *traits;
    int combo_count, trait_count;
};

/* A fighter's latest actions, the newest last, since it last finished a combo or lost a turn. */
struct recent {
    uint8_t count, action[COMBO_MOST_STEPS - 1];
};

/* The game's rules, with the build's own numbers in place of theirs. */
struct rules build_rules(const struct build *build, const struct rules *game);

/* How many steps of the combo have been taken. */
int combo_progress(const struct combo *combo, struct recent recent);

/* The combo that this action would finish, or NO_COMBO. Of several it is the longest. */
int build_combo_finished(const struct build *build, struct recent recent, enum action action);

void recent_add(struct recent *recent, enum action action);

static inline enum action combo_last_step(const struct combo *combo)
{
    return combo->steps[combo->length - 1];
}

static inline bool action_can_be_guarded(enum action action)
{
    return action == ACTION_ATTACK || action == ACTION_STUN;
}

#endif
