#include "ui/widgets/fact_words.h"

#include "duel/facts.h"

/* What `me` and `foe` are called. */
static const struct person {
    const char *subject, *own, *is;
} persons[][SEATS] = {[OWNER_OPPONENT] = {{"it", "its", "is"}, {"you", "your", "are"}},
                      [OWNER_READER] = {{"you", "your", "are"}, {"it", "its", "is"}},
                      [OWNER_OTHER] = {{"it", "its", "is"}, {"its foe", "its foe's", "is"}}};

/* A quantity has a noun; a yes-or-no fact has a state or an ability. Some facts are both. */
static const struct phrasing {
    const char *noun;
    const char *state, *ability;
    bool when_zero; /* the ability holds when the fact is zero */
} phrasings[FIGHTER_FACTS] = {
    [FACT_HP] = {.noun = "health"},
    [FACT_HP_PERCENT] = {.noun = "health"},
    [FACT_HEALS] = {.noun = "stock of heals"},
    [FACT_CHARGE] = {.noun = "charge", .state = "charged"},
    [FACT_DAMAGE] = {.noun = "damage"},
    [FACT_LOST_TURN] = {.state = "just out of a stun"},
    [FACT_LAST] = {.noun = "last action"},
    [FACT_CAN_CHARGE] = {.ability = "charge"},
    [FACT_CAN_BLOCK] = {.ability = "block"},
    [FACT_CAN_HEAL] = {.ability = "heal"},
    [FACT_CAN_STUN] = {.ability = "stun"},
    [FACT_STEADY] = {.state = "steady"},
    [FACT_TELL] = {.noun = "tell"},
    [FACT_PROGRESS] = {.noun = "progress with a combo"},
    [FACT_THREAT] = {.state = "one step from a combo"},
};

static struct phrasing phrasing_of(int fact)
{
    const int status = fact % FIGHTER_FACTS - FACT_STATUS;
    if (status < 0 || status >= STATUS_COUNT)
        return phrasings[fact % FIGHTER_FACTS];
    const struct status_info *info = &statuses[status];
    const bool is_cooldown = info->kind == STATUS_COOLDOWN;
    return (struct phrasing){info->noun, info->state,
                             is_cooldown ? action_names[info->action] : NULL, is_cooldown};
}

static const char *const comparisons[] = {
    [IS_LESS] = "under ",
    [IS_EQUAL] = "",
    [IS_LESS | IS_EQUAL] = "at most ",
    [IS_GREATER] = "over ",
    [IS_LESS | IS_GREATER] = "not ",
    [IS_GREATER | IS_EQUAL] = "at least ",
};

static bool accepts(const struct condition *condition, int value)
{
    const int other = condition->operand;
    return condition->accepts & (value < other ? IS_LESS : value == other ? IS_EQUAL : IS_GREATER);
}

/* Whether the condition only asks if the fact is zero. */
static bool is_yes_or_no(const struct condition *condition, bool is_flag)
{
    return !condition->operand_is_fact && accepts(condition, 0) != accepts(condition, 1) &&
           (is_flag || accepts(condition, 1) == accepts(condition, 2));
}

/* Returns "your health"; or, for a fact with no noun, its name in a brain file. */
static struct sentence describe_quantity(int fact, enum owner owner)
{
    if (fact < FACT_FIRST && phrasing_of(fact).noun)
        return sentence_of("%s %s", persons[owner][fact / FIGHTER_FACTS].own,
                           phrasing_of(fact).noun);
    return sentence_of("%s%s", fact == FACT_ROUND ? "the " : "",
                       duel_language.vocabulary->facts[fact].name);
}

static struct sentence describe_comparison(const struct condition *condition, enum owner owner)
{
    const struct fact *fact = &duel_language.vocabulary->facts[condition->fact];
    const int operand = condition->operand;
    struct sentence words = describe_quantity(condition->fact, owner);
    TEXT_APPEND(words.text, " is %s", comparisons[condition->accepts]);
    if (condition->operand_is_fact)
        TEXT_APPEND(words.text, "%s", describe_quantity(operand, owner).text);
    else if (operand >= 0 && operand < fact->value_count)
        TEXT_APPEND(words.text, "%s", fact->values[operand]);
    else
        TEXT_APPEND(words.text, "%d", operand);
    if (!condition->operand_is_fact && condition->fact < FACT_FIRST &&
        condition->fact % FIGHTER_FACTS == FACT_HP_PERCENT)
        TEXT_APPEND(words.text, "%%");
    return words;
}

static struct sentence describe_term(const struct condition *condition, enum owner owner)
{
    const bool yes = accepts(condition, 1);
    if (condition->fact == FACT_FIRST && is_yes_or_no(condition, true))
        return sentence_of("%s %s %s", persons[owner][0].subject, persons[owner][0].is,
                           yes ? "first" : "second");
    if (condition->fact >= FACT_FIRST)
        return describe_comparison(condition, owner);

    const struct person *who = &persons[owner][condition->fact / FIGHTER_FACTS];
    const struct phrasing phrasing = phrasing_of(condition->fact);
    if (!(phrasing.state || phrasing.ability) || !is_yes_or_no(condition, !phrasing.noun))
        return describe_comparison(condition, owner);
    if (phrasing.state)
        return sentence_of("%s %s %s%s", who->subject, who->is, yes ? "" : "not ", phrasing.state);
    return sentence_of("%s %s %s", who->subject, yes != phrasing.when_zero ? "can" : "cannot",
                       phrasing.ability);
}

struct sentence words_for_condition(const struct condition *condition, enum owner owner)
{
    struct sentence words = {""};
    for (const struct condition *term = condition; term; term = term->otherwise)
        TEXT_APPEND(words.text, "%s%s", term == condition ? "" : " or ",
                    describe_term(term, owner).text);
    return words;
}
