/*
 * A modifier is anything that bends a run: a reward, a tier, a way at a fork, its spoils, or how
 * hard a stop is. All are made of the same terms, which add up, so any of them combines with any
 * other.
 */
#ifndef CAMPAIGN_MODIFIER_H
#define CAMPAIGN_MODIFIER_H

#include "content/yaml/node.h"

enum fight { FIGHT_DUEL, FIGHT_BATTLE, FIGHTS };

extern const char *const fight_names[FIGHTS];

enum term {
    /* At once. */
    TERM_MEND,
    TERM_HEALS,
    TERM_RECRUITS,
    TERM_PROMOTIONS,
    /* As a duel begins. */
    TERM_CHARGE,
    TERM_FOE_HP,
    TERM_FOE_HP_PER_KNOWN,
    TERM_FOE_HP_PER_RANK,
    TERM_FOE_HEALS,
    TERM_FOE_CHARGE,
    TERM_FOE_STUNNED,
    TERM_FOE_WEAK,
    TERM_FOE_STUN_WAIT,
    TERM_KNOWN,
    /* Once it is won. */
    TERM_REST_HP,
    TERM_REST_HP_PER_READ,
    TERM_REST_HP_PER_HEALER,
    TERM_REST_HEALS,
    /* As a battle begins. */
    TERM_COMPANY_HP,
    TERM_COMPANY_ATTACK,
    TERM_COMPANY_CHARGE,
    TERM_ENEMIES,
    TERM_ENEMY_WOUNDS,
    /* Once it is over. */
    TERM_SAVED,
    TERM_VOLUNTEERS,
    TERM_FALL_HP,
    TERM_DEFEAT_HP,
    /* On the road. */
    TERM_WAYS,
    TERM_OFFERS,
    TERMS
};

extern const char *const term_names[TERMS];

/* What modifiers do, one or summed. Zeroed, it is nothing. */
struct terms {
    int hundredths[TERMS];
    const struct node *mind[FIGHTS]; /* keys of a brain, for the foe and for the enemy's army */
    const struct node *plant;        /* a habit for the foe: a method, by its task */
};

struct modifier {
    const char *name, *about;
    bool lasts; /* the whole run; otherwise each term serves the next fight of its kind */
    struct terms does;
};

/* A map of terms, which may be NULL. */
bool terms_read(const struct node *map, struct terms *terms, struct error *error);

/* The keys `name`, `about`, `lasts` and `does`, of a map that may have others. */
bool modifier_read(const struct node *map, struct modifier *modifier, struct error *error);

/* Where minds or plants disagree, `more` wins. */
void terms_add(struct arena *arena, struct terms *sum, const struct terms *more);

bool terms_bear_on(const struct terms *terms, enum fight fight);

/* A term for each of so many things, less any fraction. */
static inline int terms_for_each(const struct terms *terms, enum term term, int count)
{
    return terms->hundredths[term] * count / 100;
}

static inline int terms_amount(const struct terms *terms, enum term term)
{
    return terms_for_each(terms, term, 1);
}

#endif
