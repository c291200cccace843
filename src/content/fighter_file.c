#include "content/fighter_file.h"

#include <string.h>

#include "content/brain/htn_file.h"
#include "content/catalogue.h"
#include "content/settings.h"
#include "content/yaml/document.h"
#include "duel/facts.h"

#define EFFECT_KEY(id, key, ...) key,

/* Whether an effect can do anything on that trigger. */
static bool suits(enum effect effect, enum trigger trigger)
{
    const bool may_attack =
        trigger == (int)ACTION_ATTACK || trigger == TRIGGER_COMBO || trigger == TRIGGER_TURN;
    switch (effect) {
    case EFFECT_ARMOUR:
        return trigger == TRIGGER_ATTACKED;
    case EFFECT_DRAIN:
        return may_attack;
    case EFFECT_PIERCE:
        return may_attack || trigger == (int)ACTION_STUN;
    case EFFECT_DAMAGE:
        return trigger != TRIGGER_START;
    default:
        return true;
    }
}

static bool read_effects(const struct node *map, enum trigger trigger, struct effects *effects,
                         struct error *error)
{
    bool has_any = false;
    for (enum effect effect = 0; effect < EFFECT_COUNT; effect++) {
        const struct effect_info *info = &effect_table[effect];
        const struct node *node = node_get(map, info->name);
        int amount = 0;
        bool is_on = false;
        if (info->most == 1 ? !node_bool(node, &is_on, error)
                            : !node_int(node, 0, info->most, &amount, error))
            return false;
        if (node && !suits(effect, trigger))
            return error_at(
                error, node->key_place,
                "'%s' can do nothing on '%s'; see feint-fighter(5) for where it belongs",
                info->name, trigger_names[trigger]);
        effects->of[effect] = (int16_t)(amount + is_on);
        has_any = has_any || node;
    }
    return has_any ||
           error_at(error, map->key_place, "'%.*s' has no effect; expected one such as damage: 4",
                    CLIP(map->name, 80));
}

static bool read_steps(const struct node *node, struct combo *combo, struct error *error)
{
    const struct node_list steps = node_as_list(node);
    /* Several actions with no commas are one bad name, which is the better thing to report. */
    if (steps.count == 1 && !node_choice(steps.items, "action", ACTION_NAMES, &(int){0}, error))
        return false;
    if (steps.count < 2 || steps.count > COMBO_MOST_STEPS)
        return error_at(error, node->place,
                        "this combo has %d step%s; expected a list of 2 to %d actions", steps.count,
                        text_plural(steps.count), COMBO_MOST_STEPS);
    for (; combo->length < steps.count; combo->length++) {
        int action = 0;
        if (!node_choice(&steps.items[combo->length], "action", ACTION_NAMES, &action, error))
            return false;
        combo->steps[combo->length] = (enum action)action;
    }
    return true;
}

static bool read_combo(const struct node *map, struct combo *combo, struct error *error)
{
    static const char *const keys[] = {"steps", EFFECT_TABLE(EFFECT_KEY) "unstoppable"};
    *combo = (struct combo){.name = map->name};
    if (!node_has_only(map, NAMES(keys), error) || !node_need(map, "steps", error) ||
        !read_steps(node_get(map, "steps"), combo, error) ||
        !node_bool(node_get(map, "unstoppable"), &combo->unstoppable, error) ||
        !read_effects(map, (enum trigger)combo_last_step(combo), &combo->effects, error))
        return false;
    for (int i = 0; i < EFFECT_COUNT; i++)
        combo->worth += effect_table[i].worth * combo->effects.of[i];
    return true;
}

/* Plays a combo's steps from nothing, since another may be finished on the way and use them up. */
static bool can_be_finished(const struct build *build, int index, const struct node *node,
                            struct error *error)
{
    const struct combo *combo = &build->combos[index];
    struct recent recent = {0};
    for (int i = 0; i < combo->length; i++) {
        const int finished = build_combo_finished(build, recent, combo->steps[i]);
        if (finished != NO_COMBO && finished != index)
            return error_at(error, node->key_place,
                            "'%.*s' can never be finished, since its steps finish '%.*s' first; "
                            "expected other steps",
                            CLIP(combo->name, 80), CLIP(build->combos[finished].name, 80));
        recent_add(&recent, combo->steps[i]);
    }
    return true;
}

static bool is_short_map(const struct node *map, int most, struct error *error)
{
    return node_is_map(map, error) &&
           (!map || map->count <= most ||
            error_at(error, map->key_place, "too many %s; the limit is %d", map->name, most));
}

static bool read_combos(struct arena *arena, const struct node *map, struct build *build,
                        struct error *error)
{
    if (!is_short_map(map, MOST_COMBOS, error))
        return false;
    build->combo_count = map ? map->count : 0;
    struct combo *combos = ARENA_NEW(arena, struct combo, build->combo_count);
    build->combos = combos;
    bool ok = true;
    for (int i = 0; ok && i < build->combo_count; i++)
        ok = read_combo(&map->items[i], &combos[i], error);
    for (int i = 0; ok && i < build->combo_count; i++)
        ok = can_be_finished(build, i, &map->items[i], error);
    return ok;
}

static bool is_tell(int fact)
{
    return fact < FACT_FIRST && fact % FIGHTER_FACTS == FACT_TELL;
}

/* A tell belongs to a brain, and what the rules do must not depend on who plays. */
static bool reads_no_tell(const struct node *node, struct conditions when, struct error *error)
{
    for (int i = 0; i < when.count; i++)
        for (const struct condition *term = &when.items[i]; term; term = term->otherwise)
            if (is_tell(term->fact) || (term->operand_is_fact && is_tell(term->operand)))
                return error_at(
                    error, node_as_list(node).items[i].place,
                    "a trait cannot read a tell; expected another fact, such as foe.last");
    return true;
}

static bool read_trait(struct arena *arena, const struct node *map, struct trait *trait,
                       struct error *error)
{
    static const char *const keys[] = {"on", EFFECT_TABLE(EFFECT_KEY) "when"};
    int trigger = 0;
    const bool ok =
        node_has_only(map, NAMES(keys), error) && node_need(map, "on", error) &&
        node_choice(node_get(map, "on"), "trigger", NAMES(trigger_names), &trigger, error);
    *trait = (struct trait){map->name, .trigger = (enum trigger)trigger};
    return ok &&
           conditions_read(arena, node_get(map, "when"), duel_language.vocabulary, &trait->when,
                           error) &&
           reads_no_tell(node_get(map, "when"), trait->when, error) &&
           read_effects(map, trait->trigger, &trait->effects, error);
}

static bool read_traits(struct arena *arena, const struct node *map, struct build *build,
                        struct error *error)
{
    if (!is_short_map(map, MOST_TRAITS, error))
        return false;
    build->trait_count = map ? map->count : 0;
    struct trait *traits = ARENA_NEW(arena, struct trait, build->trait_count);
    build->traits = traits;
    bool ok = true;
    for (int i = 0; ok && i < build->trait_count; i++)
        ok = read_trait(arena, &map->items[i], &traits[i], error);
    return ok;
}

static bool is_of_the_rules(const char *key)
{
    return text_same(key, "rules") || strchr(key, '.');
}

static bool read_numbers(struct arena *arena, const struct node *document, struct build *build,
                         struct error *error)
{
    struct settings settings = {0};
    struct assignments list = {0};
    memset(&settings.rules, -1, sizeof settings.rules);
    if (!settings_read(arena, node_select(arena, document, is_of_the_rules, true), SCOPE_RULES,
                       &list, error))
        return false;
    for (int i = 0; i < list.count; i++) {
        settings_assign(&settings, &list.items[i]);
        if (settings.rules.round_limit >= 0)
            return error_at(
                error, list.items[i].place,
                "the round limit is the duel's, and not a fighter's; expected it in the config");
    }
    build->numbers = settings.rules;
    return true;
}

const struct fighter_file *fighter_file_compile(struct arena *arena, const char *id,
                                                const struct node *document, struct error *error)
{
    static const char *const keys[] = {"name", "about", "playable", "rules", "combos", "traits"};
    struct fighter_file *file = ARENA_NEW(arena, struct fighter_file, 1);
    *file = (struct fighter_file){id, document, {.name = id, .about = ""}, .is_for_players = true};
    struct build *build = &file->build;
    const bool ok =
        node_is_map(document, error) &&
        node_has_only(node_select(arena, document, is_of_the_rules, false), NAMES(keys), error) &&
        node_text(node_get(document, "name"), &build->name, error) &&
        node_text(node_get(document, "about"), &build->about, error) &&
        node_bool(node_get(document, "playable"), &file->is_for_players, error) &&
        read_numbers(arena, document, build, error) &&
        read_combos(arena, node_get(document, "combos"), build, error) &&
        read_traits(arena, node_get(document, "traits"), build, error);
    return ok ? file : NULL;
}

const struct fighter_file *fighter_file_load(struct arena *arena, const char *name,
                                             const char *from, struct error *error)
{
    const char *path = catalogue_find(arena, FIGHTERS, name, from, error);
    const struct node *document = document_read_regular(arena, path, error);
    return document ? fighter_file_compile(arena, catalogue_name_of(arena, path), document, error)
                    : NULL;
}

static bool add_fighter(struct arena *arena, const struct node *root, void *into,
                        struct error *error)
{
    struct fighter_files *files = into;
    const struct fighter_file *file =
        fighter_file_compile(arena, catalogue_name_of(arena, root->place.file), root, error);
    if (file)
        files->all[files->count++] = file;
    return file;
}

struct fighter_files fighter_files_load(struct arena *arena)
{
    const struct catalogue catalogue = catalogue_list(arena, FIGHTERS);
    struct fighter_files files = {
        .all = ARENA_NEW(arena, const struct fighter_file *, catalogue.count)};
    files.broken = catalogue_load_all(arena, &catalogue, add_fighter, &files);
    return files;
}
