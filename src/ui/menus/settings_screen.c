/* The settings that a player is likeliest to want, each written to the config as it is chosen. */

#include "content/config_edit.h"
#include "ui/menus/pickers.h"
#include "ui/widgets/foe_card.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/portrait.h"

enum { MOST_CHOICES = 8 };

struct setting_choice {
    const char *name;
    const char *value; /* NULL leaves the setting out */
    const char *means;
};

static const struct menu_setting {
    const char *label, *key, *about;
    struct setting_choice choice[MOST_CHOICES];
    enum stance pose[SEATS]; /* of the two fighters in the picture */
} entries[] = {
    {"Difficulty",
     "chain.capacity",
     "How many plans every opponent remembers: its chain capacity. One that remembers more has "
     "more habits, and so gives more tells for you to answer.",
     {{"As designed", NULL, "each foe's own capacity"},
      {"Easy", "8", "capacity 8: set in its ways"},
      {"Moderate", "4", "capacity 4: plain habits"},
      {"Hard", "2", "capacity 2: few habits"},
      {"Very hard", "1", "capacity 1: one at a time"},
      {"Unreadable", "0", "capacity 0: no habits"}},
     {STANCE_GUARDING, STANCE_CHARGED}},
    {"Animation speed",
     "ui.speed",
     "How fast turns are played out. Any key skips an animation at any speed.",
     {{"Slow", "slow", "twice as long"},
      {"Normal", "normal", "every blow is seen"},
      {"Fast", "fast", "under half as long"},
      {"Off", "off", "results at once"}},
     {STANCE_CHARGED, STANCE_STUNNED}},
    {"Theme",
     "ui.theme",
     "The colours. No meaning rests on colour alone.",
     {{"Dark", "dark", "on a black background"},
      {"Light", "light", "on a white background"},
      {"Mono", "mono", "no colour"}},
     {STANCE_READY, STANCE_READY}},
    {"Tells",
     "tells",
     "When an opponent shows the action that its habits have already fixed. It plays the same "
     "whatever is shown, so fewer tells make a harder game.",
     {{"As designed", NULL, "as each foe's file has it"},
      {"Always", "always", "even of a habit not yet seen"},
      {"Once seen", "seen", "only of a habit you have seen"},
      {"Never", "off", "read its chains for yourself"}},
     {STANCE_READY, STANCE_CHARGED}},
    {"Characters",
     "ui.ascii",
     "What the game is drawn with. Choose plain ASCII if lines and pictures are out of place, as "
     "they are in a terminal that gives symbols two columns.",
     {{"Unicode", "off", "lines, blocks and pictures"}, {"ASCII", "on", "right on any terminal"}},
     {STANCE_READY, STANCE_READY}},
};

static int choice_count(const struct menu_setting *entry)
{
    int count = 0;
    while (count < MOST_CHOICES && entry->choice[count].name)
        count++;
    return count;
}

/* Returns the index of the current choice, or -1 if the config has some other value. */
static int choice_in_force(const struct ui *ui, const struct menu_setting *entry)
{
    const struct setting *setting = settings_find(entry->key);
    const struct setting_text now = setting_value(setting, &ui->settings);
    for (int i = 0; i < choice_count(entry); i++)
        if (entry->choice[i].value ? text_same(entry->choice[i].value, now.text)
                                   : !config_winner(ui->config, setting, NULL))
            return i;
    return -1;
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
    const bool saved = config_save(&ui->arena, config, setting, value, &error);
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

/* Draws a sample scene. For the theme setting it previews the marked theme. */
static void draw_sample(const struct menu_setting *entry, int marked, struct pane *pane,
                        int rows_below)
{
    static const struct player_spec MACHINE = {.kind = PLAYER_RANDOM};
    struct ui sample = *pane->ui;
    struct pane scene = {&sample, pane->rest};
    if (text_same(entry->key, "ui.theme") && marked >= 0) {
        sample.settings.theme = (enum theme)marked;
        sample.colour &= marked != THEME_MONO;
        sample.painted &= sample.colour;
    }
    foe_card_scene(&scene,
                   (struct scene_figure[]){{&HUMAN, .stance = entry->pose[0]},
                                           {&MACHINE, .stance = entry->pose[1]}},
                   rows_below);
    pane->rest = scene.rest;
}

static void draw_choices(const struct menu_setting *entry, int marked, struct pane *pane)
{
    enum { NAME_COLUMNS = 14 };
    const struct ui *ui = pane->ui;
    const int rows = 3 + pane_rows_for(pane, entry->about) + choice_count(entry);
    if (pane->rest.height > rows + PORTRAIT_ROWS)
        draw_sample(entry, marked, pane, rows);
    pane_title(pane, STYLE_STRONG, entry->label, entry->key);
    pane_take(pane, 1);
    pane_text(pane, STYLE_PLAIN, entry->about);
    pane_take(pane, 1);
    for (int i = 0; i < choice_count(entry); i++) {
        const struct rect row = pane_take(pane, 1);
        draw_text(ui, row, i == marked ? STYLE_KEY : STYLE_FAINT, "%s %s",
                  i == marked ? glyph(ui, "●", "*") : glyph(ui, "○", "-"), entry->choice[i].name);
        draw_text(ui, rect_after(row, NAME_COLUMNS), i == marked ? STYLE_PLAIN : STYLE_FAINT, "%s",
                  entry->choice[i].means);
    }
}

static void draw_setting(void *context, int index, struct pane *pane)
{
    (void)context;
    draw_choices(&entries[index], choice_in_force(pane->ui, &entries[index]), pane);
}

static void draw_choice(void *context, int index, struct pane *pane)
{
    draw_choices(*(const struct menu_setting **)context, index, pane);
}

static void edit_setting(struct ui *ui, const struct menu_setting *entry)
{
    const int now = choice_in_force(ui, entry);
    struct menu_item items[MOST_CHOICES];
    struct menu menu = {.title = entry->label,
                        .aside = "Settings",
                        .help = entry->about,
                        .items = items,
                        .count = choice_count(entry),
                        .current = max_int(now, 0),
                        .detail = draw_choice,
                        .context = &entry};
    for (int i = 0; i < menu.count; i++)
        items[i] = (struct menu_item){entry->choice[i].name, entry->choice[i].means,
                                      .tag = i == now ? "now" : NULL, .tag_style = STYLE_HEALTH};
    const int choice = menu_run(ui, &menu);
    if (choice != MENU_BACK)
        change(ui, settings_find(entry->key), entry->choice[choice].value);
}

static struct menu_item item_for(struct arena *arena, const struct ui *ui,
                                 const struct menu_setting *entry)
{
    const int now = choice_in_force(ui, entry);
    const struct setting_choice choice =
        now >= 0
            ? entry->choice[now]
            : (struct setting_choice){
                  "Your own", .means = arena_format(
                                  arena, "%s is %s", entry->key,
                                  setting_value(settings_find(entry->key), &ui->settings).text)};
    return (struct menu_item){entry->label, choice.means, .tag = choice.name,
                              .tag_style = STYLE_MINE};
}

void settings_screen_run(struct ui *ui)
{
    static const char HELP[] =
        "A change is written to your config file at once. Only that one value is touched: comments "
        "and all else stay as you wrote them. A run of the campaign opens a tier only if "
        "Difficulty and Tells are as designed. 'man feint-config' has every setting.";
    for (int choice = 0; choice != MENU_BACK;) {
        struct arena arena = {0};
        struct menu_item items[COUNT_OF(entries)];
        for (int i = 0; i < COUNT_OF(entries); i++)
            items[i] = item_for(&arena, ui, &entries[i]);
        struct menu menu = {.title = "Settings",
                            .help = HELP,
                            .items = items,
                            .count = COUNT_OF(entries),
                            .current = choice,
                            .detail = draw_setting};
        menu_add_broken(&arena, &menu, ui->config->broken);
        choice = menu_run(ui, &menu);
        if (choice != MENU_BACK)
            edit_setting(ui, &entries[choice]);
        arena_free(&arena);
    }
}
