/* What a reward or any other modifier does, in words that are made from its effects. */
#ifndef UI_CAMPAIGN_REWARD_WORDS_H
#define UI_CAMPAIGN_REWARD_WORDS_H

#include "campaign/run.h"

/* A sentence for each term that has words. A fight's terms are said of every one if `lasts`. */
const char *words_for_terms(struct arena *arena, const struct terms *terms, bool lasts);

/* The modifier's own `about`, or else the words for its terms. */
const char *words_for_modifier(struct arena *arena, const struct modifier *modifier);

/* "block, attack, attack: +6 damage." or "On a parry: deals 3." */
const char *words_for_skill(struct arena *arena, const struct skill *skill);

const char *name_of_skill(const struct skill *skill);

/* Its skill, if it has one, and then its modifier. */
const char *words_for_reward(struct arena *arena, const struct reward *reward);

const char *words_for_reward_kind(enum reward_kind kind);

/* "combo or trait" */
const char *words_for_kinds(struct arena *arena, struct choices kinds);

/* What of a modifier would be wasted if it were taken now; or "". */
const char *words_for_waste(struct arena *arena, const struct run *run,
                            const struct modifier *modifier);

/* "+2 health, +1 attack" */
const char *words_for_bonus(struct arena *arena, const struct bonus *bonus);

/* Joins two texts with `between`, unless either is empty or NULL. */
const char *words_joined(struct arena *arena, const char *first, const char *between,
                         const char *second);

#endif
