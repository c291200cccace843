#include "content/solvable.h"

#include <assert.h>

#include "content/settings.h"
#include "solve/substates.h"

static const char *const SIZING_RULES[] = {"rules.hp",         "rules.heals",
                                           "rules.charge_max", "rules.weak_turns",
                                           "rules.stun_wait",  "rules.block_wait"};

static bool fits(const struct rules *rules, struct error *error)
{
    struct substates substates;
    const bool ok = substates_find(&substates, rules, error);
    substates_free(&substates);
    return ok;
}

static bool fits_with(struct settings *settings, const struct setting *rule, int value)
{
    struct error unused;
    settings_assign(settings, &(struct assignment){rule, .number = value});
    return fits(&settings->rules, &unused);
}

/* Returns the rule that most exceeds its default. One must, since the defaults are solvable. */
static const struct setting *most_grown(const struct settings *settings)
{
    const struct setting *worst = NULL;
    double most = 0;
    for (int i = 0; i < COUNT_OF(SIZING_RULES); i++) {
        const struct setting *rule = settings_find(SIZING_RULES[i]);
        const double growth = (setting_number(rule, settings) + 1.0) / (rule->usual + 1.0);
        if (growth > most) {
            most = growth;
            worst = rule;
        }
    }
    assert(most > 1);
    return worst;
}

/* Bisects between the rule's default, which fits, and `too_large`, which does not. */
static int largest_that_fits(struct settings *settings, const struct setting *rule, int too_large)
{
    int largest = rule->usual;
    while (largest + 1 < too_large) {
        const int middle = (largest + too_large) / 2;
        if (fits_with(settings, rule, middle))
            largest = middle;
        else
            too_large = middle;
    }
    return largest;
}

bool solvable_check(const struct rules *rules, struct error *error)
{
    if (fits(rules, error))
        return true;
    struct settings settings = {.rules = *rules};
    TEXT_APPEND(error->text, "; expected ");
    for (;;) {
        const struct setting *rule = most_grown(&settings);
        const int given = setting_number(rule, &settings);
        if (fits_with(&settings, rule, rule->usual)) {
            TEXT_APPEND(error->text, "at most %s=%d, with the other rules as they are", rule->name,
                        largest_that_fits(&settings, rule, given));
            return false;
        }
        TEXT_APPEND(error->text, "%s=%d and ", rule->name, rule->usual);
    }
}
