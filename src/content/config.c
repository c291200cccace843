#include "content/config.h"

#include <string.h>
#include <strings.h>

#include "content/catalogue.h"
#include "content/paths.h"
#include "content/scenario/scenario.h"
#include "content/yaml/document.h"

const char *config_usual_path(struct arena *arena)
{
    return paths_user(arena, USER_CONFIG, "config.yaml");
}

/* A misspelt brain would otherwise leave its settings silently unused. */
static bool brains_exist(struct arena *arena, struct assignments list, struct error *error)
{
    struct catalogue brains = {0};
    for (int i = 0; i < list.count; i++) {
        const struct assignment *assignment = &list.items[i];
        if (!assignment->brain)
            continue;
        if (!brains.entries)
            brains = catalogue_list(arena, BRAINS);
        const struct names names = NAMES_IN(brains.entries, brains.count);
        if (names_find(names, assignment->brain) < 0)
            return error_unknown(error, "brain", assignment->brain, names) ||
                   error_place(error, assignment->place);
    }
    return true;
}

static bool read_layer(struct arena *arena, const struct node *map, struct config *config,
                       struct assignments *layer, struct error *error)
{
    return settings_read(arena, node_select(arena, map, keymap_covers, false), SCOPE_ALL, layer,
                         error) &&
           brains_exist(arena, *layer, error) &&
           keymap_read(arena, node_select(arena, map, keymap_covers, true), &config->keys, error);
}

bool config_from_node(struct arena *arena, const struct node *root, struct config *config,
                      struct error *error)
{
    config->path = root->place.file;
    return node_is_map(root, error) && read_layer(arena, root, config, &config->file, error) &&
           keymap_check(&config->keys, error);
}

bool config_read(struct arena *arena, const char *path, struct config *config, struct error *error)
{
    const struct node *root = document_read(arena, path, error);
    return root && config_from_node(arena, root, config, error);
}

bool config_is_for_scenario(const char *key)
{
    return strncasecmp(key, SCENARIO_PREFIX, strlen(SCENARIO_PREFIX)) == 0;
}

bool config_set(struct arena *arena, const char *pair, struct config *config, struct error *error)
{
    const struct node *map = node_from_pairs(arena, pair, "--set", error);
    if (!map)
        return false;
    if (map->count == 0)
        return error_set(error, "--set: nothing to set; expected KEY=VALUE");
    const struct node *numbers = node_select(arena, map, config_is_for_scenario, true);
    if (numbers->count > 0)
        config->scenario = node_overlay(arena, config->scenario, numbers);
    return read_layer(arena, node_select(arena, map, config_is_for_scenario, false), config,
                      &config->options, error);
}

const struct assignment *config_winner(const struct config *config, const struct setting *setting,
                                       const char *brain)
{
    const struct assignment *const layers[] = {
        assignments_last(config->options, setting, brain),
        assignments_last(config->options, setting, NULL),
        assignments_last(config->file, setting, brain),
        assignments_last(config->file, setting, NULL),
    };
    for (int i = 0; i < COUNT_OF(layers); i++)
        if (layers[i])
            return layers[i];
    return NULL;
}

void config_apply(const struct config *config, const char *brain, struct settings *settings)
{
    for (int i = 0; i < settings_count; i++) {
        const struct assignment *winner = config_winner(config, &settings_table[i], brain);
        if (winner)
            settings_assign(settings, winner);
    }
}

struct settings config_settings(const struct config *config)
{
    struct settings settings = settings_default();
    config_apply(config, NULL, &settings);
    return settings;
}
