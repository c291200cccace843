/*
 * Conditions over named facts: `foe.stunned`, `not first`, `me.hp <= 8`, `foe.last == block`,
 * `me.damage >= foe.hp`, or several joined by `or`. A vocabulary is the table of facts that one
 * kind of brain can read.
 */
#ifndef HTN_CONDITION_H
#define HTN_CONDITION_H

#include "base/error.h"
#include "htn/world.h"

C_LINKAGE_BEGIN

struct fact {
    const char *name;
    const char *help;
    const char *const *values; /* the names of its values, if they have names */
    int value_count;
    bool is_name; /* its value is fact_value_of_name() of a name that is not known in advance */
};

struct vocabulary {
    const char *name;
    const struct fact *facts;
    int count;
};

/* A comparison is the set of orderings that satisfy it. */
enum ordering { IS_LESS = 1, IS_EQUAL = 2, IS_GREATER = 4 };

struct condition {
    int fact;
    unsigned accepts; /* of enum ordering */
    int operand;
    bool operand_is_fact;
    const char *text;                  /* as it was written; borrowed */
    const struct condition *otherwise; /* what follows an `or`, or NULL */
};

/* A list of conditions, which holds when all of them do. */
struct conditions {
    const struct condition *items;
    int count;
};

/* The number of a fact, or -1 with an error that offers the nearest. */
int vocabulary_find(const struct vocabulary *vocabulary, const char *name, struct error *error);

/* Reads a value that `fact` can take: a number, true or false, or one of its own names. */
bool fact_parse_value(const struct fact *fact, const char *text, int *value, struct error *error);

/* The value that stands for a name, in any letter case. */
int fact_value_of_name(const char *name);

/* One term. The caller joins those of an `or`. */
bool condition_compile(struct condition *condition, const char *text,
                       const struct vocabulary *vocabulary, struct error *error);

static inline bool condition_holds(const struct condition *condition, const struct world *world,
                                   const void *state)
{
    for (const struct condition *term = condition; term; term = term->otherwise) {
        const int left = world->read(world->context, state, term->fact);
        const int right = term->operand_is_fact ? world->read(world->context, state, term->operand)
                                                : term->operand;
        if (term->accepts & (left < right ? IS_LESS : left == right ? IS_EQUAL : IS_GREATER))
            return true;
    }
    return false;
}

/* The first of the list that is false, or NULL. */
static inline const struct condition *conditions_unmet(struct conditions list,
                                                       const struct world *world, const void *state)
{
    for (int i = 0; i < list.count; i++)
        if (!condition_holds(&list.items[i], world, state))
            return &list.items[i];
    return NULL;
}

static inline bool conditions_hold(struct conditions list, const struct world *world,
                                   const void *state)
{
    return !conditions_unmet(list, world, state);
}

C_LINKAGE_END

#endif
