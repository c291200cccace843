#include "play/json.h"

#include <string.h>

json_t *json_of_fighter(const struct fighter *fighter)
{
    json_t *object = json_pack("{si si si}", "hp", fighter->hp, "heals", fighter->heals, "charge",
                               fighter->charge);
    for (enum status_id status = 0; status < STATUS_COUNT; status++) {
        const int turns = fighter->status[status];
        if (fighter_lists(fighter, status))
            json_object_set_new(object, statuses[status].name,
                                statuses[status].kind == STATUS_ONE_TURN ? json_boolean(turns)
                                                                         : json_integer(turns));
    }
    return object;
}

json_t *json_of_cell(struct cell cell)
{
    return json_pack("[ii]", cell.x, cell.y);
}

json_t *json_of_action(enum action action)
{
    return action == ACTION_NONE ? json_null() : json_string(action_names[action]);
}

json_t *json_of_setting(const struct setting *setting, const struct settings *settings)
{
    if (setting->type == SETTING_NUMBER)
        return json_integer(setting_number(setting, settings));
    if (setting->type == SETTING_SWITCH)
        return json_boolean(setting_number(setting, settings));
    return json_string(setting_value(setting, settings).text);
}

json_t *json_of_settings(const struct settings *settings, unsigned scopes)
{
    json_t *object = json_object();
    for (int i = 0; i < settings_count; i++)
        if (settings_table[i].scope & scopes)
            json_object_set_new(object, settings_table[i].name,
                                json_of_setting(&settings_table[i], settings));
    return object;
}

json_t *json_of_rules(const struct rules *rules)
{
    const struct settings settings = {.rules = *rules};
    json_t *object = json_object();
    for (int i = 0; i < settings_count; i++)
        if (settings_table[i].scope == SCOPE_RULES)
            json_object_set_new(object, strchr(settings_table[i].name, '.') + 1,
                                json_of_setting(&settings_table[i], &settings));
    return object;
}

json_t *json_of_plan(const struct tell *tell)
{
    json_t *steps = json_array();
    for (int i = tell->plan.done; i < tell->plan.count; i++)
        json_array_append_new(steps, json_of_action(tell->plan.steps[i]));
    return steps;
}

static json_t *with_effects(json_t *object, const struct effects *effects)
{
    for (int i = 0; i < EFFECT_COUNT; i++)
        if (effects->of[i])
            json_object_set_new(object, effect_table[i].name,
                                effect_table[i].most == 1 ? json_true()
                                                          : json_integer(effects->of[i]));
    return object;
}

static json_t *json_of_combo(const struct combo *combo)
{
    json_t *steps = json_array();
    for (int i = 0; i < combo->length; i++)
        json_array_append_new(steps, json_of_action(combo->steps[i]));
    return with_effects(json_pack("{so so sb}", "name", json_of_text(combo->name), "steps", steps,
                                  "unstoppable", combo->unstoppable),
                        &combo->effects);
}

static json_t *json_of_trait(const struct trait *trait)
{
    json_t *when = json_array();
    for (int i = 0; i < trait->when.count; i++)
        json_array_append_new(when, json_of_text(trait->when.items[i].text));
    return with_effects(json_pack("{so ss so}", "name", json_of_text(trait->name), "on",
                                  trigger_names[trait->trigger], "when", when),
                        &trait->effects);
}

json_t *json_of_build(const struct build *build, const struct rules *rules)
{
    json_t *combos = json_array(), *traits = json_array();
    for (int i = 0; build && i < build->combo_count; i++)
        json_array_append_new(combos, json_of_combo(&build->combos[i]));
    for (int i = 0; build && i < build->trait_count; i++)
        json_array_append_new(traits, json_of_trait(&build->traits[i]));
    return json_pack("{so so so so}", "name",
                     build && build->name[0] ? json_of_text(build->name) : json_null(), "rules",
                     json_of_rules(rules), "combos", combos, "traits", traits);
}
