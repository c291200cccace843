#include "htn/condition.h"

#include <ctype.h>
#include <string.h>

#include "base/hash.h"

enum {
    LONGEST_WORD = 63,
    MOST_WORDS = 4, /* not FACT OPERATOR VALUE */
    LARGEST_NUMBER = 1000000,
    ANY_ORDERING = IS_LESS | IS_EQUAL | IS_GREATER
};

static const char OPERATOR_SIGNS[] = "<>=!";

static const struct comparison {
    const char *name;
    unsigned accepts;
} comparisons[] = {
    {"==", IS_EQUAL},  {"!=", IS_LESS | IS_GREATER},  {"<", IS_LESS}, {"<=", IS_LESS | IS_EQUAL},
    {">", IS_GREATER}, {">=", IS_GREATER | IS_EQUAL},
};

struct words {
    char word[MOST_WORDS][LONGEST_WORD + 1];
    int count;
};

/* Words end at white space, and where an operator begins or ends. False if there is too much. */
static bool split(const char *text, struct words *words)
{
    *words = (struct words){0};
    while (*text) {
        if (isspace((unsigned char)*text)) {
            text++;
            continue;
        }
        size_t length = strspn(text, OPERATOR_SIGNS);
        if (length == 0)
            length = strcspn(text, " \t\r\n<>=!");
        if (words->count == MOST_WORDS || length > LONGEST_WORD)
            return false;
        memcpy(words->word[words->count++], text, length);
        text += length;
    }
    return true;
}

int vocabulary_find(const struct vocabulary *vocabulary, const char *name, struct error *error)
{
    const struct names names = NAMES_IN(vocabulary->facts, vocabulary->count);
    const int fact = names_find(names, name);
    if (fact >= 0)
        return fact;

    error_format(error, "unknown fact '%.*s'", CLIP(name, 80));
    const int nearest = names_nearest(names, name);
    if (nearest >= 0)
        TEXT_APPEND(error->text, " (did you mean '%s'?)", names_at(names, nearest));
    TEXT_APPEND(error->text, "; expected one of the %s's facts, which 'feint list facts' shows",
                vocabulary->name);
    return -1;
}

int fact_value_of_name(const char *name)
{
    uint64_t hash = HASH_START;
    for (; *name; name++)
        hash = hash_number(hash,
                           *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : (unsigned char)*name);
    return (int)(hash >> 33);
}

bool fact_parse_value(const struct fact *fact, const char *text, int *value, struct error *error)
{
    if (fact->values) {
        const struct names names = {fact->values, fact->value_count, sizeof *fact->values};
        *value = names_find(names, text);
        return *value >= 0 || error_unknown(error, "value", text, names);
    }
    if (fact->is_name) {
        *value = fact_value_of_name(text);
        return true;
    }
    int64_t number = text_same(text, "true");
    if (!number && !text_same(text, "false") &&
        !(text_to_integer(text, &number) && number >= -LARGEST_NUMBER && number <= LARGEST_NUMBER))
        return error_set(error, "'%.*s' is no value for %s; expected a whole number from %d to %d",
                         CLIP(text, 80), fact->name, -LARGEST_NUMBER, LARGEST_NUMBER);
    *value = (int)number;
    return true;
}

static bool compile_operand(struct condition *condition, const char *word,
                            const struct vocabulary *vocabulary, struct error *error)
{
    const struct fact *fact = &vocabulary->facts[condition->fact];
    if (fact_parse_value(fact, word, &condition->operand, error))
        return true;

    struct error as_fact;
    condition->operand = vocabulary_find(vocabulary, word, &as_fact);
    condition->operand_is_fact = true;
    if (condition->operand < 0 && !fact->values && isalpha((unsigned char)word[0]))
        *error = as_fact;
    return condition->operand >= 0;
}

/* Two signs that are the wrong way round, or `<>`, are no nearer to what was meant than to `==`. */
static bool refuse_comparison(const char *word, struct names operators, struct error *error)
{
    static const char *const slips[][2] = {{"=>", ">="}, {"=<", "<="}, {"=!", "!="}, {"<>", "!="}};
    for (int i = 0; i < COUNT_OF(slips); i++)
        if (strcmp(word, slips[i][0]) == 0)
            return error_set(error, "unknown comparison '%s'; expected it to be written '%s'", word,
                             slips[i][1]);
    return error_unknown(error, "comparison", word, operators);
}

bool condition_compile(struct condition *condition, const char *text,
                       const struct vocabulary *vocabulary, struct error *error)
{
    struct words words;
    const bool fits = split(text, &words);
    const int negated = text_same(words.word[0], "not");
    const int length = words.count - negated;
    if (!fits || (length != 1 && length != 3))
        return error_set(error,
                         "cannot read the condition '%.*s'; expected FACT, not FACT, or a "
                         "comparison such as me.hp <= 8 (list several to require them all)",
                         CLIP(text, 80));

    /* A fact alone means that it is not 0. */
    *condition = (struct condition){.accepts = IS_LESS | IS_GREATER, .text = text};
    condition->fact = vocabulary_find(vocabulary, words.word[negated], error);
    if (condition->fact < 0)
        return false;

    const struct fact *fact = &vocabulary->facts[condition->fact];
    if (length == 1 && fact->values)
        return error_set(error,
                         "%s is neither true nor false; expected a comparison such as %s == %s",
                         fact->name, fact->name, fact->values[0]);
    if (length == 3) {
        const struct names operators = NAMES_IN(comparisons, COUNT_OF(comparisons));
        const int found = names_find(operators, words.word[negated + 1]);
        if (found < 0)
            return refuse_comparison(words.word[negated + 1], operators, error);
        condition->accepts = comparisons[found].accepts;
        if (!compile_operand(condition, words.word[negated + 2], vocabulary, error))
            return false;
    }
    if (negated)
        condition->accepts ^= ANY_ORDERING;
    return true;
}
