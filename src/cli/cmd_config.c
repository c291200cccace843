
#include "cli/command.h"
#include "content/brain/roster.h"
#include "content/file.h"
#include "content/paths.h"

static enum status write_example(struct call *call)
{
    const char *path =
        call->option[OPTION_CONFIG] ? call->option[OPTION_CONFIG] : config_usual_path(&call->arena);
    struct bytes example;
    if (file_exists(path)) {
        error_format(&call->error, "%s is there already, and is left as it is", path);
        return STATUS_FAILED;
    }
    if (!file_read(&call->arena, paths_shipped(&call->arena, "config.yaml"), &example,
                   &call->error) ||
        (!call->option[OPTION_CONFIG] && !file_make_private_parents(path, &call->error)) ||
        !file_create(path, example, &call->error))
        return STATUS_FAILED;
    text_line(stdout, "Wrote %s", path);
    return STATUS_OK;
}

/* `source` is NULL for a default. */
static void print_value(const char *name, const char *value, const struct place *source)
{
    char from[1024] = "default";
    if (source)
        TEXT_FORMAT(from, "%s", source->file);
    if (source && source->line > 0)
        TEXT_APPEND(from, ":%d", source->line);
    text_line(stdout, "  %-20s %s%*s %s", name, value, columns_lacking(value, 8), "", from);
}

static void print_setting(const struct setting *setting, const struct settings *settings,
                          const struct assignment *source)
{
    print_value(setting->name, setting_value(setting, settings).text,
                source ? &source->place : NULL);
}

static void print_keys(const struct keymap *keymap)
{
    puts("\nKeys");
    for (int i = 0; i < key_command_count; i++) {
        const struct binding binding = keymap_keys(keymap, i);
        char name[40], keys[80] = "";
        TEXT_FORMAT(name, "keys.%s", key_commands[i].name);
        for (int key = 0; key < binding.count; key++)
            TEXT_APPEND(keys, "%s%s", key ? " " : "", binding.keys[key].name);
        print_value(name, keys, keymap->of[i] ? &binding.place : NULL);
    }
}

static void print_brain(const struct brain_file *brain, const struct config *config)
{
    const struct player_spec spec = player_spec_from_brain(brain, config);
    putchar('\n');
    text_line(stdout, "Brain %s", brain->id);
    for (int i = 0; i < settings_count; i++) {
        const struct setting *setting = &settings_table[i];
        const struct assignment *source = config_winner(config, setting, brain->id);
        if (setting->scope & player_spec_scopes(&spec))
            print_setting(setting, &spec.settings,
                          source ? source : assignments_last(brain->own, setting, NULL));
    }
}

static enum status run(struct call *call)
{
    if (call->option[OPTION_INIT])
        return write_example(call);
    struct roster roster;
    if (!roster_load(&call->arena, BRAINS, &roster, &call->error))
        return STATUS_BAD_INPUT;

    const struct config *config = &call->config;
    const struct settings general = config_settings(config);
    if (config->path)
        text_line(stdout, "Config file: %s", config->path);
    else
        text_line(stdout, "No config file is read. 'feint config --init' writes %s",
                  config_usual_path(&call->arena));
    puts("\nRules and looks");
    for (int i = 0; i < settings_count; i++)
        if (settings_table[i].scope & (SCOPE_RULES | SCOPE_UI))
            print_setting(&settings_table[i], &general,
                          config_winner(config, &settings_table[i], NULL));
    print_keys(&config->keys);
    for (int i = 0; i < roster.count; i++)
        print_brain(roster.brains[i], config);
    for (int i = 0; i < roster.broken.count; i++) {
        putchar('\n');
        text_line(stdout, BROKEN_FORMAT, roster.broken.files[i].name, roster.broken.files[i].why);
    }

    puts("\nWhat they mean");
    for (int i = 0; i < settings_count; i++)
        printf("  %s (%s)\n      %s\n", settings_table[i].name,
               setting_range(&settings_table[i]).text, settings_table[i].help);
    for (int i = 0; i < key_command_count; i++)
        printf("  keys.%s (characters)\n      %s\n", key_commands[i].name, key_commands[i].help);
    return STATUS_OK;
}

const struct command config_command = {
    .name = "config",
    .operands = "",
    .options = WITH(INIT),
    .summary = "show the settings in force, and their source",
    .run = run,
};
