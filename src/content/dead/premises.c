#include "content/dead/premises.h"

/* Implication is as hard as satisfiability, so after this many guesses the answer is "no". */
enum { MOST_GUESSES = 300, ANY_ORDERING = IS_LESS | IS_EQUAL | IS_GREATER };

static unsigned ordering_of(int left, int right)
{
    return left < right ? IS_LESS : left == right ? IS_EQUAL : IS_GREATER;
}

static bool allow_value(const struct premises *premises, int fact, int value)
{
    const struct fact *kind = &premises->vocabulary->facts[fact];
    if (kind->values && (value < 0 || value >= kind->value_count))
        return false;
    for (; premises; premises = premises->earlier) {
        for (int i = 0; i < premises->list.count; i++) {
            const struct condition *condition = &premises->list.items[i];
            if (condition->fact == fact && !condition->operand_is_fact && !condition->otherwise &&
                !(condition->accepts & ordering_of(value, condition->operand)))
                return false;
        }
    }
    return true;
}

/* Whether any value of the fact fits. Only values at or next to an operand need be tried. */
static bool allow_some_value(const struct premises *premises, int fact)
{
    for (const struct premises *part = premises; part; part = part->earlier) {
        for (int i = 0; i < part->list.count; i++) {
            const struct condition *condition = &part->list.items[i];
            for (int by = -1; condition->fact == fact && !condition->operand_is_fact && by <= 1;
                 by++)
                if (allow_value(premises, fact, condition->operand + by))
                    return true;
        }
    }
    return false;
}

static bool allow_some_ordering(const struct premises *premises, int left, int right)
{
    unsigned open = left == right ? IS_EQUAL : ANY_ORDERING;
    for (; premises; premises = premises->earlier) {
        for (int i = 0; i < premises->list.count; i++) {
            const struct condition *condition = &premises->list.items[i];
            const unsigned accepts = condition->otherwise ? ANY_ORDERING : condition->accepts;
            if (condition->operand_is_fact && condition->fact == left &&
                condition->operand == right)
                open &= accepts;
            if (condition->operand_is_fact && condition->fact == right &&
                condition->operand == left)
                open &= (accepts & IS_EQUAL) | (accepts & IS_LESS ? IS_GREATER : 0) |
                        (accepts & IS_GREATER ? IS_LESS : 0);
        }
    }
    return open;
}

/* Whether the premises, which include `condition`, agree about the facts that it compares. */
static bool agree_on(const struct premises *premises, const struct condition *condition)
{
    return condition->operand_is_fact
               ? allow_some_ordering(premises, condition->fact, condition->operand)
               : allow_some_value(premises, condition->fact);
}

bool premises_can_hold(const struct premises *premises)
{
    for (const struct premises *part = premises; part; part = part->earlier)
        for (int i = 0; i < part->list.count; i++)
            if (!agree_on(premises, &part->list.items[i]))
                return false;
    return true;
}

/* Whether the premises allow every case to have a false condition at once. */
static bool can_all_fail(const struct premises *premises, const struct conditions *cases, int count,
                         int *guesses)
{
    if (count == 0)
        return true;
    for (int i = 0; i < cases->count; i++) {
        struct condition negation = cases->items[i];
        negation.accepts ^= ANY_ORDERING;
        negation.otherwise = NULL; /* if an `or` is false, so is its first term */
        const struct premises supposed = premises_and(premises, (struct conditions){&negation, 1});
        if (++*guesses > MOST_GUESSES || (agree_on(&supposed, &negation) &&
                                          can_all_fail(&supposed, cases + 1, count - 1, guesses)))
            return true;
    }
    return false;
}

bool premises_imply(const struct premises *premises, const struct conditions *cases, int count)
{
    for (int i = 0; i < count; i++)
        if (!can_all_fail(premises, &cases[i], 1, &(int){0}))
            return true;
    return !can_all_fail(premises, cases, count, &(int){0});
}
