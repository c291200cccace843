#include "lab/series/relevance.h"

#include <string.h>

static bool suits_player(const struct match *match, const struct setting *setting,
                         struct error *error)
{
    const struct player_spec *player = match->spec[0];
    const bool drills = player->brain && player->brain->unit_profile.drills;
    const bool runs_plays = player->brain && brain_file_kind(player->brain) == BATTLE_ENCOUNTER;
    const bool only_for_duels =
        text_same(setting->name, "lookahead") || (text_same(setting->name, "tells") && !drills);
    return ((setting->scope & (SCOPE_RULES | player_spec_scopes(player))) &&
            !(only_for_duels && match->scenario) &&
            !text_same(setting->name, runs_plays ? "clumps" : "plays")) ||
           error_set(error,
                     "%s has no bearing on how %s plays; expected one of its settings, or a rule",
                     setting->name, player->name);
}

static bool is_switched_on(const struct match *match, const struct setting *setting,
                           struct error *error)
{
    static const struct {
        const char *name, *needs;
        bool class_may_differ;
    } pairs[] = {
        {"chain.length", "chain.capacity", false},
        {"chain.after_use", "chain.capacity", false},
        {"chain.classes", "chain.capacity", false},
        {"chain.replace", "chain.capacity", false},
        {"rules.weak_percent", "rules.weak_turns", false},
        {"rules.charge_damage", "rules.charge_max", true},
        {"rules.heal_percent", "rules.heals", true},
    };
    const struct settings *settings =
        setting->scope == SCOPE_RULES ? &match->settings : &match->spec[0]->settings;
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (text_same(setting->name, pairs[i].name) &&
            !(pairs[i].class_may_differ && match->scenario) &&
            setting_number(settings_find(pairs[i].needs), settings) == 0)
            return error_set(error, "%s has no bearing while %s is 0; expected that above 0",
                             setting->name, pairs[i].needs);
    return true;
}

/* Whether any of these units takes the number at `offset` in its class from the rules. */
static bool any_uses_rule(const struct setup *setup, const struct placement *placed, int count,
                          size_t offset)
{
    for (int i = 0; i < count; i++) {
        int own;
        memcpy(&own, (const char *)setup_class_of(setup, &placed[i]) + offset, sizeof own);
        if (own == AS_THE_RULES)
            return true;
    }
    return false;
}

static bool reaches_a_unit(const struct scenario *scenario, const struct setting *setting,
                           struct error *error)
{
    static const struct {
        const char *name;
        size_t offset;
        bool of_vehicles;
    } numbers[] = {
        {"rules.hp", offsetof(struct unit_class, hp), false},
        {"rules.attack", offsetof(struct unit_class, attack), true},
        {"rules.charge_damage", offsetof(struct unit_class, charge_damage), true},
        {"rules.charge_max", offsetof(struct unit_class, charge_max), false},
        {"rules.heals", offsetof(struct unit_class, heals), false},
        {"rules.heal_percent", offsetof(struct unit_class, heal_percent), false},
    };
    const struct setup *setup = &scenario->setup;
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        const int vehicles = numbers[i].of_vehicles ? setup->vehicle_count : 0;
        if (text_same(setting->name, numbers[i].name) &&
            !any_uses_rule(setup, setup->units, setup->unit_count, numbers[i].offset) &&
            !any_uses_rule(setup, setup->vehicles, vehicles, numbers[i].offset))
            return error_set(error,
                             "%s has no bearing on %s, where every class has its own; expected "
                             "another setting",
                             setting->name, scenario->id);
    }
    return true;
}

/* A mind ignores the class facts that its vocabulary lacks. */
static bool knows_facts(const struct player_spec *player, const char *facts, struct error *error)
{
    const struct vocabulary *vocabulary = player->brain->brain.language->vocabulary;
    struct setting_text list;
    TEXT_FORMAT(list.text, "%s", facts);
    char *rest = list.text;
    for (const char *fact; (fact = strtok_r(rest, "+", &rest));)
        if (names_find(NAMES_IN(vocabulary->facts, vocabulary->count), fact) < 0)
            return error_set(error, "%s has no bearing on how %s plays; expected a fact of a %s",
                             fact, player->name, vocabulary->name);
    return true;
}

bool relevance_check(const struct match *match, const struct assignment *change,
                     struct error *error)
{
    const struct setting *setting = change->setting;
    return suits_player(match, setting, error) && is_switched_on(match, setting, error) &&
           (!match->scenario || reaches_a_unit(match->scenario, setting, error)) &&
           (setting->type != SETTING_FACTS || knows_facts(match->spec[0], change->facts, error));
}

bool relevance_check_number(const struct match *match, const char *key, struct error *error)
{
    const struct player_spec *player = match->spec[0];
    return match->scenario || !numbers_key_is_under(key, "weights") ||
           player->settings.lookahead > 0 ||
           error_set(error, "%.*s has no bearing while lookahead is 0; expected that above 0",
                     CLIP(key, 120));
}

bool relevance_all_alike(const json_t *reports)
{
    static const char *const paths[] = {"wins",
                                        "losses",
                                        "rounds",
                                        "turns",
                                        "players.0.actions",
                                        "players.1.actions",
                                        "players.0.chains",
                                        "players.0.perception_queries"};
    const json_t *first = json_array_get(reports, 0);
    for (size_t i = 1; i < json_array_size(reports); i++)
        for (int sign = 0; sign < COUNT_OF(paths); sign++)
            if (!json_equal(report_field(first, paths[sign]),
                            report_field(json_array_get(reports, i), paths[sign])))
                return false;
    return json_array_size(reports) > 1;
}
