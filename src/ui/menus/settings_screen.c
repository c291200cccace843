/* The settings that a player is likeliest to want, each written to the config as it is chosen. */
#include <string.h>

#include "content/config_edit.h"
#include "content/file.h"
#include "ui/menus/pickers.h"
#include "ui/widgets/menu.h"

enum { MOST_CHOICES = 8 };

static const char UNSET[] = "each brain's own";

static const struct dial {
    const char *label, *key, *about;
    struct {
        const char *value, *means;
    } choice[MOST_CHOICES];
} dials[] = {
    {"Chain capacity",
     "chain.capacity",
     "How many plans every opponent remembers. More chains make more habits, and so more tells "
     "for you to answer.",
     {{UNSET, "as each was designed"},
      {"0", "thinks afresh every turn"},
      {"1", "one plan at a time"},
      {"2", "a few habits"},
      {"4", "plain habits"},
      {"8", "set in its ways"},
      {"16", "forgets nothing"}}},
    {"Animation speed",
     "ui.speed",
     "How fast turns are played out. Any key skips an animation at any speed.",
     {{"slow", "twice as long"},
      {"normal", NULL},
      {"fast", "under half as long"},
      {"off", "results at once"}}},
    {"Theme",
     "ui.theme",
     "The colours. No meaning rests on colour alone.",
     {{"dark", "for a dark background"},
      {"light", "for a light background"},
      {"mono", "no colour"}}},
    {"Tells",
     "tells",
     "When an opponent shows the action that its habits have already fixed. It plays the same "
     "whatever is shown, so fewer tells make a harder game.",
     {{"always", "even of a plan it has not yet played"},
      {"seen", "only of a habit that you have seen"},
      {"off", "read its chains for yourself"}}},
};

static const char *value_now(struct arena *arena, const struct ui *ui, const struct dial *dial)
{
    const struct setting *setting = settings_find(dial->key);
    return dial->choice[0].value == UNSET && !config_winner(ui->config, setting, NULL)
               ? UNSET
               : arena_copy(arena, setting_value(setting, &ui->settings).text);
}

/* The file is read again, since it may have been edited meanwhile. */
static bool save(struct ui *ui, const struct setting *setting, const char *value,
                 struct error *error)
{
    struct config *config = ui->config, edited;
    const char *path = config->path ? config->path : config_usual_path(&ui->arena);
    struct bytes old = {"", 0};
    if (config->disowned)
        return error_set(error, "the game was started with --no-config");
    if (file_exists(path) &&
        !(file_is_regular(path, error) && file_read(&ui->arena, path, &old, error)))
        return false;
    if (strlen(old.data) != old.size)
        return error_set(error, "%s is not UTF-8, so it is left as it is", path);
    const char *text = config_edit(&ui->arena, path, old.data, setting, value, &edited, error);
    if (!text || (strcmp(text, old.data) != 0 &&
                  !(file_make_private_parents(path, error) &&
                    file_replace(path, (struct bytes){text, strlen(text)}, error))))
        return false;
    config->path = path;
    config->file = edited.file;
    config->broken = edited.broken;
    return true;
}

static struct assignments without(struct arena *arena, struct assignments list,
                                  const struct setting *setting)
{
    struct assignment *items = ARENA_NEW(arena, struct assignment, list.count);
    int count = 0;
    for (int i = 0; i < list.count; i++)
        if (list.items[i].setting != setting || list.items[i].brain)
            items[count++] = list.items[i];
    return (struct assignments){items, count};
}

static void change(struct ui *ui, const struct setting *setting, const char *value)
{
    struct config *config = ui->config;
    struct error error, unused;
    config->options = without(&ui->arena, config->options, setting);
    const bool saved = save(ui, setting, value, &error);
    if (!saved) {
        config->file = without(&ui->arena, config->file, setting);
        if (value)
            config_set(&ui->arena, arena_format(&ui->arena, "%s=%s", setting->name, value), config,
                       &unused);
    }
    terminal_restyle(ui);
    if (!saved)
        ui_warn(ui, "Changed for now, but not saved", &error);
}

static void turn_dial(struct ui *ui, const struct dial *dial, const char *now)
{
    struct menu_item items[MOST_CHOICES];
    struct menu menu = {.title = dial->label, .help = dial->about, .items = items};
    for (; menu.count < MOST_CHOICES && dial->choice[menu.count].value; menu.count++) {
        items[menu.count] = (struct menu_item){.label = dial->choice[menu.count].value,
                                               .note = dial->choice[menu.count].means,
                                               .about = dial->about};
        menu.current = text_same(dial->choice[menu.count].value, now) ? menu.count : menu.current;
    }
    const int choice = menu_run(ui, &menu);
    if (choice != MENU_BACK)
        change(ui, settings_find(dial->key),
               dial->choice[choice].value == UNSET ? NULL : dial->choice[choice].value);
}

void settings_screen_run(struct ui *ui)
{
    struct menu_item items[COUNT_OF(dials)];
    struct menu menu = {
        .title = "Settings",
        .help = "A change is written to your config file at once. Only that one value is "
                "touched: comments and "
                "all else stay as you wrote them. 'man feint-config' has every setting."};
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        for (int i = 0; i < COUNT_OF(dials); i++)
            items[i] = (struct menu_item){.label = dials[i].label,
                                          .note = value_now(&arena, ui, &dials[i]),
                                          .about = dials[i].about};
        menu.items = items;
        menu.count = COUNT_OF(dials);
        menu_add_broken(&arena, &menu, ui->config->broken);
        choice = menu_run(ui, &menu);
        if (choice != MENU_BACK)
            turn_dial(ui, &dials[choice], items[choice].note);
        arena_free(&arena);
    }
}
