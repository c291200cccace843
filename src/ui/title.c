/* The title menu. */
#include "game/records.h"
#include "ui/duel_words.h"
#include "ui/menu.h"
#include "ui/pickers.h"

enum entry { DUEL, GAUNTLET, SKIRMISH, WATCH, TUTORIAL, RULES, QUIT, ENTRIES };

static void show_rules(struct ui *ui)
{
    char text[4096];
    words_for_rules(&ui->settings.rules, text, sizeof text);
    page_show(ui, "How to play", text);
}

static bool is_newcomer(void)
{
    struct arena arena = {0};
    const bool newcomer = records_read(&arena).count == 0;
    arena_free(&arena);
    return newcomer;
}

static void enter(struct ui *ui, const struct library *library, enum entry entry)
{
    switch (entry) {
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

void ui_title(struct ui *ui, const struct library *library)
{
    struct menu_item items[ENTRIES] = {
        [DUEL] = {"Duel", "one against one, with secret choices", NULL},
        [GAUNTLET] = {"Gauntlet", "best of three against each brain in turn", NULL},
        [SKIRMISH] = {"Skirmish", "lead squads on a battlefield", NULL},
        [WATCH] = {"Watch", "two AIs, with their minds open", NULL},
        [TUTORIAL] = {"Tutorial", NULL, NULL},
        [RULES] = {"How to play", "the duel's rules on one page", NULL},
        [QUIT] = {"Quit", NULL, NULL},
    };
    struct menu menu = {NULL,
                        "Choose with the arrows and Enter, a number, or the mouse. On every screen "
                        "the keys that work are along the bottom, and ? explains what you see.",
                        items, ENTRIES, is_newcomer() ? TUTORIAL : DUEL};
    for (;;) {
        items[TUTORIAL].note =
            is_newcomer() ? "New here? Learn by playing, in five minutes" : "learn by playing";
        const int choice = menu_run(ui, &menu);
        if (choice == MENU_BACK || choice == QUIT)
            return;
        enter(ui, library, (enum entry)choice);
    }
}
