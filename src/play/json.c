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
