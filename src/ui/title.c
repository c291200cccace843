/* The title menu, and the choice of an opponent. */
#include "ui/duel_words.h"
#include "ui/menu.h"

static void choose_duel(struct ui *ui, const struct roster *all)
{
    struct arena arena = {0};
    const struct roster duellists = roster_for(&arena, all, true), *roster = &duellists;
    struct entrant *entrants = ARENA_NEW(&arena, struct entrant, roster->count);
    struct menu_item *items = ARENA_NEW(&arena, struct menu_item, roster->count);
    for (int i = 0; i < roster->count; i++) {
        entrants[i] = entrant_from_brain(roster->brains[i], ui->config);
        const struct settings *settings = &entrants[i].settings;
        items[i] =
            (struct menu_item){entrants[i].title,
                               arena_format(&arena, "keeps %d chain%s, looks %d round%s ahead",
                                            settings->capacity, text_plural(settings->capacity),
                                            settings->lookahead, text_plural(settings->lookahead)),
                               roster->brains[i]->brain.about};
    }
    struct menu menu = {"Choose an opponent",
                        "Opponents are listed from the easiest. One that keeps more chains has "
                        "more habits, and is easier to read.",
                        items, roster->count, 0};
    for (int choice; (choice = menu_run(ui, &menu)) != MENU_BACK;)
        ui_duel(ui, &entrants[choice]);
    arena_free(&arena);
}

static void show_rules(struct ui *ui)
{
    char text[4096];
    words_for_rules(&ui->settings.rules, text, sizeof text);
    page_show(ui, "How to play", text);
}

void ui_title(struct ui *ui, const struct roster *roster)
{
    enum { DUEL, RULES, QUIT };
    static const struct menu_item items[] = {
        [DUEL] = {"Duel", "one against one, with secret choices", NULL},
        [RULES] = {"How to play", "the rules on one page", NULL},
        [QUIT] = {"Quit", NULL, NULL},
    };
    struct menu menu = {NULL,
                        "Choose with the arrows and Enter, a number, or the mouse. On every screen "
                        "the keys that work are along the bottom, and ? explains what you see.",
                        items, COUNT_OF(items), 0};
    for (int choice; (choice = menu_run(ui, &menu)) != MENU_BACK && choice != QUIT;) {
        if (choice == DUEL)
            choose_duel(ui, roster);
        else
            show_rules(ui);
    }
}
