/*
 * A modifier is anything that changes a run: a reward, a tier, a way at a fork, its spoils, or the
 * difficulty of a stop. Each is a set of terms, which are the keys under `does` in campaign.yaml.
 * Terms add up, so any modifiers can be combined.
 */
#ifndef CAMPAIGN_MODIFIER_H
#define CAMPAIGN_MODIFIER_H

#include "content/yaml/node.h"

/* A battle is a large one with squads, and an encounter is a small one. */
enum fight { FIGHT_DUEL, FIGHT_BATTLE, FIGHT_ENCOUNTER, FIGHT_NONE, FIGHTS = FIGHT_NONE };

extern const char *const fight_names[FIGHTS + 1];

/* X(id, key under `does`) */
#define TERM_TABLE(X)                                \
    /* At once. */                                   \
    X(TERM_MEND, "mend")                             \
    X(TERM_HEALS, "heals")                           \
    X(TERM_MAX_HP, "max_hp")                         \
    X(TERM_GOLD, "gold")                             \
    X(TERM_HINTS, "hints")                           \
    X(TERM_IMPROVEMENTS, "improvements")             \
    X(TERM_RECRUITS, "recruits")                     \
    X(TERM_PROMOTIONS, "promotions")                 \
    /* As a duel begins. */                          \
    X(TERM_CHARGE, "charge")                         \
    X(TERM_FOE_HP, "foe_hp")                         \
    X(TERM_FOE_HP_PERCENT, "foe_hp_percent")         \
    X(TERM_FOE_ATTACK, "foe_attack")                 \
    X(TERM_FOE_HP_PER_KNOWN, "foe_hp_per_known")     \
    X(TERM_FOE_HP_PER_RANK, "foe_hp_per_rank")       \
    X(TERM_FOE_HEALS, "foe_heals")                   \
    X(TERM_FOE_CHARGE, "foe_charge")                 \
    X(TERM_FOE_STUNNED, "foe_stunned")               \
    X(TERM_FOE_WEAK, "foe_weak")                     \
    X(TERM_FOE_STUN_WAIT, "foe_stun_wait")           \
    X(TERM_KNOWN, "known")                           \
    X(TERM_COPIED, "copied")                         \
    /* Once it is won. */                            \
    X(TERM_REST_HP, "rest_hp")                       \
    X(TERM_REST_TO, "rest_to")                       \
    X(TERM_REST_HP_PER_READ, "rest_hp_per_read")     \
    X(TERM_REST_HP_PER_HEALER, "rest_hp_per_healer") \
    X(TERM_GOLD_PER_FEINT, "gold_per_feint")         \
    X(TERM_REST_HEALS, "rest_heals")                 \
    /* As a battle begins. */                        \
    X(TERM_COMPANY_HP, "company_hp")                 \
    X(TERM_COMPANY_ATTACK, "company_attack")         \
    X(TERM_COMPANY_CHARGE, "company_charge")         \
    X(TERM_ENEMIES, "enemies")                       \
    X(TERM_ENEMY_WOUNDS, "enemy_wounds")             \
    /* Once it is over. */                           \
    X(TERM_SAVED, "saved")                           \
    X(TERM_VOLUNTEERS, "volunteers")                 \
    X(TERM_FALL_HP, "fall_hp")                       \
    X(TERM_DEFEAT_HP, "defeat_hp")                   \
    /* On the road. */                               \
    X(TERM_WAYS, "ways")                             \
    X(TERM_KINDS, "kinds")                           \
    X(TERM_COMBOS, "combos")                         \
    X(TERM_PRICES, "prices")                         \
    X(TERM_OFFERS, "offers")
#define TERM_ID(id, name) id,
enum term { TERM_TABLE(TERM_ID) TERMS };

extern const char *const term_names[TERMS];

/* The effect of one modifier, or the sum of several. Zeroed, it has no effect. */
struct terms {
    int hundredths[TERMS];
    const struct node *mind[FIGHTS]; /* keys of a brain, for the opponent in that fight */
    const struct node *foe_fighter;  /* keys of the foe's fighter */
    const struct node *plant;        /* a habit for the foe: a method, by its task */
};

struct modifier {
    const char *name, *about; /* with no `about`, it is described by what it does */
    bool lasts; /* for the whole run; otherwise only for the next fight that it affects */
    struct terms does;
};

/* Reads a map of terms, which may be NULL. */
bool terms_read(const struct node *map, struct terms *terms, struct error *error);

/* Reads `name`, and any `about`, `lasts` and `does`, from a map that may have only `keys`. */
bool modifier_read(const struct node *map, struct names keys, struct modifier *modifier,
                   struct error *error);
bool name_and_about_read(const struct node *map, const char **name, const char **about,
                         struct error *error);

/* Adds `more` to `sum`. Where both give a brain key or a planted habit, `more` wins. */
void terms_add(struct arena *arena, struct terms *sum, const struct terms *more);

bool terms_affect(const struct terms *terms, enum fight fight);

/* Returns the term times `count`, without any fraction. */
static inline int terms_times(const struct terms *terms, enum term term, int count)
{
    return terms->hundredths[term] * count / 100;
}

static inline int terms_amount(const struct terms *terms, enum term term)
{
    return terms_times(terms, term, 1);
}

#endif
