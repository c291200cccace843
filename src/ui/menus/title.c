/* The title menu. */
#include <string.h>

#include "campaign/run_file.h"
#include "record/progress.h"
#include "record/saves.h"
#include "ui/campaign/campaign_menu.h"
#include "ui/duel/help_words.h"
#include "ui/menus/banner.h"
#include "ui/menus/pickers.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/portrait.h"

enum title_item {
    CAMPAIGN,
    CONTINUE,
    DUEL,
    GAUNTLET,
    SKIRMISH,
    WATCH,
    REPLAYS,
    TUTORIAL,
    SETTINGS,
    RULES,
    QUIT,
    CHOICES
};

static void show_rules(struct ui *ui)
{
    char text[HELP_SIZE];
    const struct duel duel = duel_new(&ui->settings.rules);
    words_for_help(&duel, NULL, text, sizeof text);
    page_show(ui, "How to play", text);
}

static void resume_game(struct ui *ui, const struct library *library)
{
    struct arena arena = {0};
    const enum resumed resumed = pick_save(ui, run_files_list(&arena, SAVES_UNFINISHED).count > 0);
    arena_free(&arena);
    if (resumed == RESUMED_TO_GAUNTLET)
        gauntlet_run(ui, library);
    else if (resumed == RESUMED_TO_RUN)
        ui_continue_run(ui);
}

static void enter(struct ui *ui, struct library *library, enum title_item choice)
{
    struct error error;
    if ((choice == SKIRMISH || choice == WATCH) && !library_load_battles(library, &error)) {
        ui_warn(ui, "The battles cannot be read", &error);
        return;
    }
    switch (choice) {
    case CAMPAIGN:
        ui_campaign(ui);
        break;
    case CONTINUE:
        resume_game(ui, library);
        break;
    case REPLAYS:
        pick_replay(ui);
        break;
    case SETTINGS:
        settings_screen_run(ui);
        break;
    case DUEL:
        pick_duel(ui, library);
        break;
    case GAUNTLET:
        gauntlet_run(ui, library);
        break;
    case SKIRMISH:
        ui_pick_skirmish(ui, library, NULL);
        break;
    case WATCH:
        pick_watch(ui, library);
        break;
    case TUTORIAL:
        tutorial_run(ui);
        break;
    default:
        show_rules(ui);
    }
}

static const char HELP[] =
    "Choose with the {arrows} and {Enter}, a number, or the mouse. On every screen the keys that "
    "work "
    "are along the bottom, and {?} explains what you see. Every game is saved as you play.";

/* Returns the warning for below the list, or NULL if no file is broken. */
static const char *name_broken(struct arena *arena, struct broken_files broken)
{
    enum { MOST_NAMED = 4 };
    if (broken.count == 0)
        return NULL;
    const char *names = broken.files[0].name;
    for (int i = 1; i < min_int(broken.count, MOST_NAMED); i++)
        names = arena_format(arena, "%s, %s", names, broken.files[i].name);
    if (broken.count > MOST_NAMED)
        names = arena_format(arena, "%s and %d more", names, broken.count - MOST_NAMED);
    return arena_format(arena, "Broken, and left out: %s. Press %s to see why.", names,
                        key_label_of('?').text);
}

static const char *help_with(struct arena *arena, struct broken_files broken)
{
    static const char FORM[] = BROKEN_FORMAT "\n\n";
    size_t size = strlen(keyed(HELP)) + 1;
    for (int i = 0; i < broken.count; i++)
        size += sizeof FORM + strlen(broken.files[i].name) + strlen(broken.files[i].why);
    char *text = ARENA_NEW(arena, char, size);
    for (int i = 0; i < broken.count; i++)
        text_append(text, size, FORM, broken.files[i].name, broken.files[i].why);
    text_append(text, size, "%s", keyed(HELP));
    return text;
}

/* What the title screen shows besides its list. */
struct title {
    struct picture logo;
    const struct player_spec *foe; /* pictured opposite the player, or NULL */
    const char *trouble;           /* a warning about broken files, or NULL */
};

static void draw_fighters(const struct ui *ui, const struct player_spec *foe, struct rect body,
                          struct rect list)
{
    const struct rect left = {body.x, list.y, list.x - body.x, list.height},
                      right = {list.x + list.width, list.y, left.width, list.height};
    if (!foe || left.width < PORTRAIT_COLUMNS)
        return;
    portrait_of_player_spec(ui, left, &HUMAN, STANCE_READY);
    portrait_of_player_spec(ui, right, foe, STANCE_READY);
}

static struct rect draw_banner(void *context, struct ui *ui, struct rect body, int rows)
{
    enum { LIST_COLUMNS = 62 };
    const struct title *title = context;
    struct pane foot = {ui, rect_centred(body, LEAST_COLUMNS - 4, body.height)};
    const int trouble_rows = pane_rows_for(&foot, title->trouble);
    pane_take(&foot, body.height - trouble_rows);
    pane_text(&foot, STYLE_HARM, title->trouble);
    body.height -= trouble_rows;
    const struct rect rest = banner_draw(ui, &title->logo, body, rows);
    const struct rect list = rect_centred(rest, LIST_COLUMNS, 2 * rows - 1);
    draw_fighters(ui, title->foe, body, list);
    return list;
}

/* Returns the first gauntlet opponent not yet beaten, or else the last. */
static const struct player_spec *next_foe(struct arena *arena, const struct ui *ui,
                                          const struct library *library,
                                          const struct progress *progress)
{
    const struct roster roster = roster_for(arena, &library->roster, BATTLE_DUEL);
    if (roster.count == 0)
        return NULL;
    int next = 0;
    while (next < roster.count - 1 &&
           progress_find(progress, CONTEST_BOUT, roster.brains[next]->id).won)
        next++;
    struct player_spec *foe = ARENA_NEW(arena, struct player_spec, 1);
    *foe = player_spec_from_brain(roster.brains[next], ui->config);
    return foe;
}

static struct menu_item continue_item(struct arena *arena, int saves, int runs)
{
    if (saves + runs > 1)
        return (struct menu_item){
            "Continue", .note = arena_format(arena, "one of %d unfinished games", saves + runs)};
    if (saves + runs == 1)
        return (struct menu_item){"Continue", .note = runs ? "the run that you left"
                                                           : "the game that you left"};
    return (struct menu_item){"Continue", .note = "nothing to continue",
                              .refusal = "There is nothing to continue. Every game is saved as "
                                         "you play, and one that you leave will wait here, unless "
                                         "it is being played in another window."};
}

/* Starts on `last` or, the first time, on an unfinished game or a newcomer's tutorial. */
static enum title_item choose(struct ui *ui, const struct library *library, enum title_item last)
{
    struct arena arena = {0};
    const struct saves unfinished = saves_list(&arena, SAVES_UNFINISHED),
                       finished = saves_list(&arena, SAVES_FINISHED),
                       runs = run_files_list(&arena, SAVES_UNFINISHED);
    const int saves = unfinished.count;
    const struct progress progress = progress_read(&arena);
    const bool newcomer = saves + runs.count + progress.count + finished.count == 0;
    const struct broken_files lists[] = {
        ui->config->broken, library->roster.broken, library->scenarios.broken,
        progress.broken,    unfinished.broken,      finished.broken,
        runs.broken};
    struct broken_files broken = {0};
    for (int i = 0; i < COUNT_OF(lists); i++)
        broken = broken_join(&arena, broken, lists[i]);
    struct title title = {.foe = next_foe(&arena, ui, library, &progress)};
    banner_load(&arena, &title.logo, &broken);
    title.trouble = name_broken(&arena, broken);
    const struct menu_item items[CHOICES] = {
        [CAMPAIGN] = {"Campaign", .note = runs.count > 0
                                              ? "your run is waiting"
                                              : "hunt a rival through duels and battles"},
        [CONTINUE] = continue_item(&arena, saves, runs.count),
        [DUEL] = {"Duel", .note = "one against one, with secret choices"},
        [GAUNTLET] = {"Gauntlet", .note = "best of three against each foe in turn"},
        [SKIRMISH] = {"Skirmish", .note = "lead squads on a battlefield"},
        [WATCH] = {"Watch", .note = "two AIs, with their minds open"},
        [REPLAYS] = {"Replays", .note = "the games that you have finished"},
        [TUTORIAL] = {"Tutorial", .note = newcomer ? "New here? Learn by playing, in five minutes"
                                                   : "learn by playing"},
        [SETTINGS] = {"Settings", .note = "difficulty, speed and colours"},
        [RULES] = {"How to play", .note = "the duel's rules, and how to read a tell"},
        [QUIT] = {.label = "Quit"},
    };
    const enum title_item first = newcomer                 ? TUTORIAL
                                  : saves + runs.count > 0 ? CONTINUE
                                                           : CAMPAIGN;
    const int choice = menu_run(ui, &(struct menu){.help = help_with(&arena, broken),
                                                   .items = items,
                                                   .count = CHOICES,
                                                   .current = (int)(last == CHOICES ? first : last),
                                                   .banner = draw_banner,
                                                   .context = &title});
    arena_free(&arena);
    return choice == MENU_BACK ? QUIT : (enum title_item)choice;
}

void ui_title(struct ui *ui, struct library *library)
{
    for (enum title_item choice = CHOICES; (choice = choose(ui, library, choice)) != QUIT;)
        enter(ui, library, choice);
}
