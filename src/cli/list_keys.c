#include "cli/list_keys.h"

#include <string.h>

#include "cli/unused.h"
#include "content/catalogue.h"
#include "content/generator/generator.h"
#include "content/yaml/document.h"

static void print_number(const struct number *number, const char *prefix)
{
    text_line(stdout, "%s%s=%s", prefix, number->name, number->value);
}

static bool list_brain(struct call *call, const char *name)
{
    struct player_spec player;
    struct numbers numbers;
    if (!player_spec_parse(&call->arena, name, &call->config, &player, &call->error))
        return false;
    if (!player.brain)
        return error_set(&call->error, "'%.*s' has no keys; expected a brain or a scenario",
                         CLIP(name, 200));
    if (!brain_file_numbers(&call->arena, player.brain, &numbers, &call->error))
        return false;
    for (const struct setting *setting = settings_table; setting < settings_table + settings_count;
         setting++)
        if (setting->type == SETTING_NUMBER && (setting->scope & player_spec_scopes(&player)))
            printf("%s=%d\n", setting->name, setting_number(setting, &player.settings));
    const struct rules rules = config_settings(&call->config).rules;
    for (int i = 0; i < numbers.count; i++) {
        unused_mark(&player, &rules, numbers.all[i].name);
        print_number(&numbers.all[i], "");
    }
    return true;
}

static bool list_scenario(struct call *call, const char *name)
{
    const struct scenario *scenario = call_scenario(call, name, call->seed);
    struct numbers numbers;
    if (!scenario || !scenario_numbers(&call->arena, scenario, &numbers, &call->error))
        return false;
    for (int i = 0; i < numbers.count; i++)
        print_number(&numbers.all[i], SCENARIO_PREFIX);
    return true;
}

/* Where a brain and a scenario share a name, the brain is meant. */
static bool is_scenario(struct arena *arena, const char *name)
{
    struct error unused;
    if (catalogue_is_path(name))
        return file_is_regular(name, &unused) &&
               node_get(document_read(arena, name, &unused), "sides");
    const char *bare = arena_format(arena, "%.*s", (int)strcspn(name, ":"), name);
    return !catalogue_find(arena, BRAINS, bare, NULL, &unused) &&
           (text_same(bare, GENERATED) || catalogue_find(arena, SCENARIOS, bare, NULL, &unused));
}

bool list_keys(struct call *call, const char *name)
{
    return is_scenario(&call->arena, name) ? list_scenario(call, name) : list_brain(call, name);
}
