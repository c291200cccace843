/* Combos that cannot be finished, traits that never fire, and either with no effect. */
#include "content/dead/dead.h"
#include "content/dead/dry_run.h"
#include "content/dead/premises.h"
#include "duel/facts.h"

static bool has_effect(const struct effects *effects)
{
    for (int i = 0; i < EFFECT_COUNT; i++)
        if (effects->of[i] > 0)
            return true;
    return false;
}

/* This and the next return why it is of no use, or NULL. */
static const char *fault_of_combo(const struct build *build, const struct combo *combo)
{
    const struct rules game = settings_default().rules, rules = build_rules(build, &game);
    struct dry_run run = dry_run_new(&rules, build, false);
    const char *fault = NULL;
    for (int i = 0; !fault && i < combo->length; i++)
        fault = dry_run_take(&run, combo->steps[i]);
    return fault || combo->unstoppable || has_effect(&combo->effects) ? fault
                                                                      : "its effects are all 0";
}

static const char *fault_of_trait(const struct trait *trait)
{
    if (!premises_can_hold(&(struct premises){duel_language.vocabulary, trait->when, NULL}))
        return "its conditions contradict one another";
    return has_effect(&trait->effects) ? NULL : "its effects are all 0";
}

const struct dead_part *dead_in_fighter(struct arena *arena, const struct fighter_file *file)
{
    const struct build *build = &file->build;
    const struct node *combos = node_get(file->document, "combos"),
                      *traits = node_get(file->document, "traits");
    struct dead_part *found = NULL;
    for (int i = 0; i < build->combo_count; i++) {
        const char *fault = fault_of_combo(build, &build->combos[i]);
        if (fault)
            dead_add(arena, &found, combos->items[i].key_place,
                     "the combo '%.*s' never takes effect: %s", CLIP(build->combos[i].name, 80),
                     fault);
    }
    for (int i = 0; i < build->trait_count; i++) {
        const char *fault = fault_of_trait(&build->traits[i]);
        if (fault)
            dead_add(arena, &found, traits->items[i].key_place,
                     "the trait '%.*s' never takes effect: %s", CLIP(build->traits[i].name, 80),
                     fault);
    }
    dead_add_blanks(arena, &found, traits);
    return found;
}
