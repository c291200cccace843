/* The title menu. */
#include "record/progress.h"
#include "record/saves.h"
#include "ui/duel/duel_words.h"
#include "ui/menus/pickers.h"
#include "ui/widgets/menu.h"

enum heading {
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
    char text[4096];
    words_for_rules(&ui->settings.rules, text, sizeof text);
    page_show(ui, "How to play", text);
}

static void enter(struct ui *ui, const struct library *library, enum heading choice)
{
    switch (choice) {
    case CONTINUE:
        pick_save(ui);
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
        pick_show(ui, library);
        break;
    case TUTORIAL:
        tutorial_run(ui);
        break;
    default:
        show_rules(ui);
    }
}

/* The first time, the mark is on Continue, or for a newcomer on the tutorial. */
static enum heading choose(struct ui *ui, enum heading last)
{
    struct arena arena = {0};
    const int saves = saves_list(&arena, SAVES_UNFINISHED).count;
    const bool newcomer =
        saves + progress_read(&arena).count + saves_list(&arena, SAVES_FINISHED).count == 0;
    const struct menu_item items[CHOICES] = {
        [CONTINUE] = {"Continue",
                      saves == 1 ? "the game that you left"
                                 : arena_format(&arena, "one of %d unfinished games", saves),
                      NULL},
        [DUEL] = {"Duel", "one against one, with secret choices", NULL},
        [GAUNTLET] = {"Gauntlet", "best of three against each brain in turn", NULL},
        [SKIRMISH] = {"Skirmish", "lead squads on a battlefield", NULL},
        [WATCH] = {"Watch", "two AIs, with their minds open", NULL},
        [REPLAYS] = {"Replays", "the games that you have finished", NULL},
        [TUTORIAL] = {"Tutorial",
                      newcomer ? "New here? Learn by playing, in five minutes" : "learn by playing",
                      NULL},
        [SETTINGS] = {"Settings", "difficulty, speed and colours", NULL},
        [RULES] = {"How to play", "the duel's rules on one page", NULL},
        [QUIT] = {"Quit", NULL, NULL},
    };
    const int first = saves > 0 ? CONTINUE : DUEL;
    const int marked = last != CHOICES ? (int)last : newcomer ? TUTORIAL : first;
    const int choice =
        menu_run(ui, &(struct menu){NULL,
                                    "Choose with the arrows and Enter, a number, or the mouse. On "
                                    "every screen the keys that "
                                    "work are along the bottom, and ? explains what you see. Every "
                                    "game is saved as you play.",
                                    items + first, CHOICES - first, max_int(marked - first, 0)});
    arena_free(&arena);
    return choice == MENU_BACK ? QUIT : (enum heading)(first + choice);
}

void ui_title(struct ui *ui, const struct library *library)
{
    for (enum heading choice = CHOICES; (choice = choose(ui, choice)) != QUIT;)
        enter(ui, library, choice);
}
